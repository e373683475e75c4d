import { randomUUID } from 'node:crypto';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, CANCEL, crowdOf, LIST_ALL, people, slot, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, colleague: McpCaller, facilities: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('facilities', 'employee');
  colleague = await company.mcp('facilities', 'colleague');
  facilities = await company.mcp('facilities', 'facilities');
});

const firstNames = people.map(({ name }) => name.split(' ')[0]);
const sharedName = firstNames.find((name, index) => firstNames.indexOf(name) < index);
const newDay = weekdaysAfter();

const heldOn = (day: string) =>
  company.sql('facilities', 'SELECT * FROM occurrences WHERE starts_at::date = $1 AND released_at IS NULL', [
    day,
  ]);
const bookingCount = () => company.sql('facilities', 'SELECT count(*) FROM bookings');

test('a preview stores nothing and pins the room and the end; the yes books just that', async () => {
  const day = newDay();
  const { preview, text, card, data } = await employee.call(
    BOOK,
    { start: `${day}T15:00` },
    { preview: true },
  );
  expect(preview?.arguments).toEqual({ ...slot(day, '15:00', '16:00'), room: 'Birch' });
  expect(text).toMatch(/^Book Birch for .*15:00–16:00\?$/);
  expect(JSON.stringify(card)).not.toContain(data?.id);
  expect(await heldOn(day)).toEqual([]);

  const yes = { fingerprint: preview?.fingerprint, idempotencyKey: randomUUID() };
  const times = slot(day, '15:00:00+02:00', '16:00:00+02:00');
  expect((await employee.call(BOOK, preview?.arguments, yes)).data).toMatchObject({
    ...times,
    room: { name: 'Birch' },
    occurrences: [times],
  });
  expect(await heldOn(day)).toHaveLength(1);
});

test('a room taken between the preview and the yes is refused, not swapped', async () => {
  const start = `${newDay()}T15:00`;
  const { preview } = await employee.call(BOOK, { start }, { preview: true });
  await colleague.call(BOOK, { start });
  const yes = { fingerprint: preview?.fingerprint, idempotencyKey: randomUUID() };
  expect((await employee.call(BOOK, preview?.arguments, yes)).refusal?.code).toBe('room_taken');
});

test("the best fit is the smallest free room that suffices, in the person's office", async () => {
  const start = `${newDay()}T10:00`;
  const booked = async (caller: McpCaller, needs: object) =>
    (await caller.call(BOOK, { start, ...needs })).data;
  expect(await booked(employee, { people: 6 })).toMatchObject({ room: { name: 'Atlas' } });
  expect(await booked(employee, { equipment: ['Video call'] })).toMatchObject({ room: { name: 'Tatra' } });
  expect(await booked(employee, { people: 6 })).toMatchObject({ room: { name: 'Cedar' } });
  expect(await booked(await company.mcp('facilities', 'shanghai'), {})).toMatchObject({
    room: { name: 'Bamboo' },
    start: `${start}:00+08:00`,
  });
});

test("a room elsewhere is booked in the caller's zone, and the card adds the time there", async () => {
  const start = `${newDay()}T09:00`;
  const { data, card } = await employee.call(BOOK, { start, room: '荷花' });
  expect(data).toMatchObject({ room: { name: 'Lotus' }, start: `${start}:00+02:00` });
  expect(JSON.stringify(card)).toMatch(/Time in Shanghai.*15:00–16:00/);
});

test('touching is not clashing', async () => {
  const day = newDay();
  const book = (from: string, to: string) => employee.call(BOOK, { room: 'atlas', ...slot(day, from, to) });
  await book('09:00', '10:00');
  expect((await book('09:59', '11:00')).refusal).toMatchObject({ code: 'room_taken', status: 409 });
  expect((await book('08:00', '12:00')).refusal?.code).toBe('room_taken');
  expect((await book('10:00', '11:00')).data).toMatchObject({ room: { name: 'Atlas' } });
  expect(await heldOn(day)).toHaveLength(2);
});

test('a clash offers other rooms and the nearest times, and each can be booked', async () => {
  const day = newDay();
  await colleague.call(BOOK, { room: 'Atlas', title: 'Roadmap', ...slot(day, '10:00', '11:30') });
  const { refusal } = await employee.call(BOOK, { room: 'Atlas', start: `${day}T10:30`, title: 'Mine' });
  expect(refusal?.reason).toMatch(/10:00–11:30 \(“Roadmap”, Colin Colleague\)/);
  const offers = refusal?.alternatives?.map((offer) => offer.arguments) ?? [];
  expect(offers).toMatchObject([
    { room: 'Cedar', ...slot(day, '10:30', '11:30') },
    { room: 'Tatra', ...slot(day, '10:30', '11:30') },
    { room: 'Atlas', ...slot(day, '09:00', '10:00') },
    { room: 'Atlas', ...slot(day, '11:30', '12:30') },
  ]);
  for (const offer of offers)
    expect((await employee.call(BOOK, offer)).data).toMatchObject({ title: 'Mine' });
});

test('a private booking shows others only busy times, the facilities team included', async () => {
  const day = newDay();
  const request = { room: 'Atlas', start: `${day}T10:00` };
  const { data } = await colleague.call(BOOK, { ...request, title: 'Merger talks', private: true });
  expect(data?.title).toBe('Merger talks');
  for (const reply of [
    await employee.call(BOOK, request),
    await facilities.call(LIST_ALL, { from: day, to: day }),
    await facilities.call(CANCEL, { id: data?.id }),
  ]) {
    expect(reply.text).toContain('10:00–11:00');
    expect(JSON.stringify(reply)).not.toMatch(/Merger|Colin/);
  }
});

test('twenty people racing for a slot get one booking and nineteen refusals', async () => {
  const racers = await crowdOf(company, 20);
  for (let round = 0; round < 3; round++) {
    const day = newDay();
    const replies = await Promise.all(
      racers.map((racer, index) =>
        racer.call(BOOK, { room: 'Atlas', start: `${day}T10:${10 + index * round}` }),
      ),
    );
    expect(replies.filter(({ data }) => data)).toHaveLength(1);
    expect(replies.filter(({ refusal }) => refusal?.code === 'room_taken')).toHaveLength(19);
    expect(await heldOn(day)).toHaveLength(1);
  }
});

test('racers who name no room fill the office, one to a room', async () => {
  const day = newDay();
  const replies = await Promise.all(
    (await crowdOf(company, 12)).map((racer) => racer.call(BOOK, { start: `${day}T10:00` })),
  );
  expect(new Set((await heldOn(day)).map((row) => row.room_id)).size).toBe(5);
  expect(replies.filter(({ refusal }) => refusal?.code === 'no_room_free')).toHaveLength(7);
});

test('the database itself refuses an overlap', async () => {
  const { data } = await employee.call(BOOK, { start: `${newDay()}T10:00` });
  const copy = `INSERT INTO occurrences (id, booking_id, room_id, starts_at, ends_at)
      SELECT gen_random_uuid(), booking_id, room_id, starts_at + '30 min', ends_at + '30 min' FROM occurrences WHERE booking_id = $1`;
  await expect(company.sql('facilities', copy, [data?.id])).rejects.toThrow('occurrences_never_overlap');
});

test.each([
  ['2026-03-23T09:00', '2026-03-23T08:00Z', '2026-03-23T09:00Z'],
  ['2026-03-30T09:00', '2026-03-30T07:00Z', '2026-03-30T08:00Z'],
  ['2026-10-25T02:30', '2026-10-25T00:30Z', '2026-10-25T01:30Z'],
  ['2026-12-27T23:30', '2026-12-27T22:30Z', '2026-12-27T23:30Z'],
  ['2027-03-10T16:00Z', '2027-03-10T16:00Z', '2027-03-10T17:00Z'],
])('%s in Warsaw is held from %s to %s, whatever the clocks do', async (start, from, to) => {
  const { preview } = await employee.call(BOOK, { start, room: 'Atlas' }, { preview: true });
  const { data } = await employee.call(BOOK, preview?.arguments, { fingerprint: preview?.fingerprint });
  expect([new Date(data?.start as string), new Date(data?.end as string)]).toEqual([
    new Date(from),
    new Date(to),
  ]);
});

test.each([
  ['in_the_past', slot('2026-03-10', '08:20', '08:50')],
  ['in_the_past', slot('2026-03-10', '08:30', '10:00')],
  ['end_before_start', slot('2026-03-11', '10:00', '09:00')],
  ['end_before_start', slot('2026-03-11', '10:00', '10:00')],
  ['too_long', { end: '2026-03-13T10:00' }],
  ['too_far_ahead', { start: '2030-03-11T10:00' }],
  ['no_such_time', { start: '2026-03-29T02:30' }],
  ['invalid_arguments', { start: '2026-02-30T10:00' }],
  ['unknown_room', { room: 'Narnia' }],
  ['unknown_room', { room: 'Atlas', office: 'shanghai' }],
  ['unknown_office', { office: 'Narnia' }],
  ['unknown_equipment', { equipment: ['sauna'] }],
  ['room_too_small', { room: 'Birch', people: 5 }],
  ['room_not_equipped', { room: 'Birch', equipment: ['video'] }],
  ['no_suitable_room', { people: 500 }],
  ['outside_hours', { room: 'Vistula', start: '2026-03-14T10:00' }],
  ['too_long', { room: 'Cedar', end: '2026-03-11T14:01' }],
  ['too_far_ahead', { room: 'Cedar', start: '2026-12-01T10:00' }],
  ['room_closed', { room: 'Vistula', start: '2026-03-19T10:00' }],
  ['employee_not_found', { attendees: ['Nobody Atall'] }],
  ['ambiguous_employee', { attendees: [sharedName] }],
  ['endless_series', { repeat: 'FREQ=WEEKLY' }],
])('is refused as %s: %j', async (code, input) => {
  const before = await bookingCount();
  const { refusal } = await employee.call(BOOK, { start: '2026-03-11T10:00', ...input });
  expect(refusal?.code).toBe(code);
  expect(await bookingCount()).toEqual(before);
});

test.each([
  ['zh', /^已预订 Birch/],
  ['pl', /^Sala Birch została zarezerwowana/],
] as const)('answers in %s', async (locale, text) => {
  const caller = await company.mcp('facilities', 'employee', { locale });
  expect((await caller.call(BOOK, { start: `${newDay()}T10:00` })).text).toMatch(text);
});

test('someone whom HR has not announced is told so', async () => {
  const stranger = await company.mcp('facilities', 'employee', { employeeId: randomUUID() });
  expect((await stranger.call(BOOK, { start: '2026-03-11T10:00' })).refusal?.code).toBe('employee_not_known');
});
