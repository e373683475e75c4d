import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { employeeChanged } from '@atrium/contracts';
import { eventually, type McpCaller, TestCompany } from '@atrium/testing';
import { Temporal } from '@atrium/time';
import { BOOK, CANCEL, LIST, MOVE, RELEASE, rows, slot, STOP, weekdaysAfter } from './support.js';

const CLOSE = 'facilities_close_room';
const REOPEN = 'facilities_reopen_room';
const nextDay = weekdaysAfter('2026-06-01');

let company: TestCompany;
let employee: McpCaller, colleague: McpCaller, team: McpCaller;

beforeAll(async () => {
  company = await TestCompany.start({ apps: ['host', 'hr', 'facilities'] });
  [employee, colleague, team] = await Promise.all(
    ['employee', 'colleague', 'facilities'].map((account) => company.mcp('facilities', account)),
  );
});
afterAll(() => company.stop());

const roomsOn = async (day: string, caller = employee) =>
  rows((await caller.call(LIST, { from: day, to: day })).data?.bookings).map(({ room }) => room.name);
const close = async (room: string, day: string, reason = 'Leak') =>
  (await team.call(CLOSE, { room, ...slot(day, '06:00', '20:00'), reason })).data;
const rebookButton = (reason: string) =>
  eventually(async () => {
    const all = await (await company.signIn('employee')).notifications();
    const [button] = all.find(({ text }) => text.includes(reason)).followUps;
    return button;
  });

test('"Book another room" gives one room, however often it is pressed and whatever is closed next', async () => {
  const day = nextDay();
  await employee.call(BOOK, { room: 'Atlas', start: `${day}T10:00` });
  const closure = await close('Atlas', day, 'Wasps');
  const first = await rebookButton('Wasps');
  const presses = await Promise.all([1, 2].map(() => employee.call(first.tool, first.arguments)));
  expect(presses.flatMap(({ refusal }) => refusal?.code ?? [])).toEqual(['already_rebooked']);
  expect((await colleague.call(first.tool, first.arguments)).refusal?.code).toBe('booking_not_found');

  await close('Birch', day, 'Mice');
  const second = await rebookButton('Mice');
  await employee.call(second.tool, second.arguments);
  expect((await employee.call(first.tool, first.arguments)).refusal?.code).toBe('already_rebooked');
  expect((await team.call(REOPEN, { id: closure.id })).text).toMatch(/Emma Employee \(has another room\)/);
  expect(await roomsOn(day)).toHaveLength(1);
});

test('lifting a closure brings back what it cancelled as far as it is free, and names the rest', async () => {
  const day = nextDay();
  const ids = [];
  for (const hour of [10, 12, 14])
    ids.push((await employee.call(BOOK, { room: 'Atlas', start: `${day}T${hour}:00` })).data?.id);
  await employee.call(CANCEL, { id: ids[2] });
  const slip = await close('Atlas', day);
  expect(
    (await team.call(CLOSE, { room: 'Atlas', ...slot(day, '06:00', '20:00'), reason: 'Leak' })).refusal?.code,
  ).toBe('already_closed');
  const meant = (await team.call(CLOSE, { room: 'Atlas', ...slot(day, '12:00', '13:00'), reason: 'Leak' }))
    .data;

  expect((await team.call(REOPEN, { id: slip.id })).data).toMatchObject({
    restored: [{ id: ids[0] }],
    warnings: [expect.stringMatching(/^1 booking does not come back: Atlas.*12:00/)],
  });
  await team.call(REOPEN, { id: meant.id });
  expect(await roomsOn(day)).toEqual(['Atlas', 'Atlas']);
});

describe('lifting a closure does not bring back', () => {
  const nextWeek = (() => {
    let monday = Temporal.PlainDate.from('2026-07-06');
    return () => {
      monday = monday.add({ weeks: 1 });
      return [0, 1, 2].map((days) => monday.add({ days }).toString());
    };
  })();

  test.each([
    ['was stopped', 3, STOP, ({ first }) => ({ id: first })],
    ['was stopped, with no other date left', 2, STOP, ({ first }) => ({ id: first })],
    ['was moved', 3, MOVE, ({ id, days }) => ({ id, start: `${days[0]}T14:00` })],
    ['was released for leave', 3, RELEASE, ({ days }) => ({ from: days[1], to: days[2] })],
    ['was released for leave on that day', 3, RELEASE, ({ days }) => ({ from: days[1] })],
  ])('a date of a series that %s', async (_, count, tool, input) => {
    const days = nextWeek();
    const series = { room: 'Atlas', start: `${days[0]}T10:00`, repeat: `FREQ=DAILY;COUNT=${count}` };
    const { id } = (await employee.call(BOOK, series)).data;
    const [{ id: first }] = rows((await employee.call(LIST, { from: days[0], to: days[0] })).data.bookings);
    const closure = await close('Atlas', days[1]);
    const { refusal, faultId } = await employee.call(tool, input({ id, first, days }));
    expect(refusal ?? faultId).toBeUndefined();
    await team.call(REOPEN, { id: closure.id });
    expect(await roomsOn(days[1])).toEqual([]);
  });

  test.each(['its button', 'hand'])('a meeting that was rebooked by %s and then cancelled', async (way) => {
    const day = nextDay();
    const start = `${day}T10:00`;
    const { id } = (await employee.call(BOOK, { room: 'Atlas', start })).data;
    const closure = await close('Atlas', day, `Moths ${day}`);
    const input = way === 'hand' ? { room: 'Birch', start } : (await rebookButton(`Moths ${day}`)).arguments;
    const other = (await employee.call(BOOK, input)).data;
    expect(other.id).not.toBe(id);
    await employee.call(CANCEL, { id: other.id });
    await team.call(REOPEN, { id: closure.id });
    expect(await roomsOn(day)).toEqual([]);
  });
});

test('one booking by hand replaces one of two lost rooms', async () => {
  const day = nextDay();
  const start = `${day}T10:00`;
  await team.call('facilities_add_room', { office: 'Warsaw', name: 'Rowan', seats: 40 });
  for (const room of ['Atlas', 'Birch']) await employee.call(BOOK, { room, start, title: `In ${room}` });
  const closures = [await close('Atlas', day), await close('Birch', day)];
  await employee.call(BOOK, { room: 'Rowan', start, title: 'In Birch' });
  for (const { id } of closures) await team.call(REOPEN, { id });
  expect(new Set(await roomsOn(day))).toEqual(new Set(['Atlas', 'Rowan']));
});

test("the upgrade finds an earlier closure's evictions, and no cancellation or rebooked meeting", async () => {
  const [day, emptyDay] = [nextDay(), nextDay()];
  const book = async (start: string, room = 'Atlas') => (await employee.call(BOOK, { room, start })).data.id;
  for (const start of [`${day}T09:00`, `${emptyDay}T09:00`])
    await team.call(CANCEL, { id: await book(start) });
  const evicted = await book(`${day}T11:00`);
  await book(`${day}T13:00`);
  const closures = [await close('Atlas', day), await close('Atlas', emptyDay)];
  await book(`${day}T13:00`, 'Birch');

  const migration = readFileSync(
    'prisma/facilities/migrations/20270101011938_restorable_bookings/migration.sql',
    'utf8',
  );
  await company.sql(
    'facilities',
    `UPDATE occurrences SET evicted = false, replaces_id = NULL; ${migration.slice(migration.indexOf('-- Marks'))}`,
  );
  const results = [];
  for (const { id } of closures) results.push((await team.call(REOPEN, { id })).data);
  expect(results).toMatchObject([{ restored: [{ id: evicted }] }, { restoredCount: 0 }]);
});

test('a closure of more than a year is warned of', async () => {
  const slip = { room: 'Birch', start: '2027-01-04T08:00', end: '2028-01-05T08:00', reason: 'Paint' };
  expect((await team.call(CLOSE, slip, { preview: true })).text).toMatch(/366 days/);
});

test('a room that was removed by mistake comes back with its bookings', async () => {
  const day = nextDay();
  const { id } = (await team.call('facilities_add_room', { office: 'Warsaw', name: 'Larch', seats: 40 }))
    .data;
  await employee.call(BOOK, { room: 'Larch', start: `${day}T10:00` });
  const undo = (await team.call('facilities_remove_room', { id })).card.followUps.find(
    ({ undoes }) => undoes,
  );
  expect(await roomsOn(day)).toEqual([]);
  expect((await team.call(undo.tool, undo.arguments)).data).toMatchObject({ id, seats: 40 });
  expect(await roomsOn(day)).toEqual(['Larch']);
});

test("a new office's mistyped zone is corrected once it has no rooms", async () => {
  const room = { office: 'Perth', name: 'Karri', seats: 4 };
  const { id } = (await team.call('facilities_add_room', { ...room, timeZone: 'Europe/London' })).data;
  await team.call('facilities_remove_room', { id });
  const { data } = await team.call('facilities_add_room', { ...room, timeZone: 'Australia/Perth' });
  expect(data?.office.timeZone).toBe('Australia/Perth');
});

test('a corrected last day brings back bookings and invitations', async () => {
  const day = nextDay();
  const manager = await company.mcp('facilities', 'manager');
  for (const hour of [10, 12]) await manager.call(BOOK, { room: 'Atlas', start: `${day}T${hour}:00` });
  await employee.call(BOOK, { room: 'Birch', start: `${day}T15:00`, attendees: ['manager@demo.example'] });
  const [{ person }] = await company.sql('facilities', 'SELECT person FROM directory.people WHERE id = $1', [
    company.caller('manager').employeeId,
  ]);
  const announce = (lastDay: string | null) => {
    const { type, v, source } = employeeChanged;
    const envelope = {
      id: randomUUID(),
      type,
      v,
      source,
      entity: person.id,
      seq: Date.now(),
      data: { ...person, lastDay },
    };
    return company.sql('hr', "INSERT INTO events.outbox (consumer, envelope) VALUES ('facilities', $1)", [
      envelope,
    ]);
  };

  await announce('2025-12-31');
  await eventually(async () => expect(await roomsOn(day, manager)).toEqual([]));
  await colleague.call(BOOK, { room: 'Atlas', start: `${day}T12:00` });
  await announce('2026-12-31');
  await eventually(async () => expect(await roomsOn(day, manager)).toEqual(['Atlas', 'Birch']));
});

test.each([
  ['employee', '2026-10-25T00:00', '2026-10-26T00:00', 'Atlas', undefined],
  ['shanghai', '2026-10-25T00:00+02:00', '2026-10-26T00:00+01:00', 'Birch', undefined],
  ['newyork', '2026-11-01T00:00', '2026-11-02T00:00', 'Maple', undefined],
  ['employee', '2026-10-27T00:00', '2026-10-28T01:00', 'Atlas', 'too_long'],
])('a whole day may have 25 hours: %s from %s', async (account, start, end, room, code) => {
  const caller = await company.mcp('facilities', account);
  expect((await caller.call(BOOK, { room, start, end })).refusal?.code).toBe(code);
});
