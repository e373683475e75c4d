import type { McpCaller, ToolReply } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, CANCEL, LIST, MOVE, rows, slot, startsOf, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let owner: McpCaller, other: McpCaller;

beforeAll(async () => {
  owner = await company.mcp('facilities', 'hr');
  other = await company.mcp('facilities', 'finance');
});

const newDay = weekdaysAfter('2026-09-01');
const listed = async (search: string) => rows((await owner.call(LIST, { search })).data?.bookings);
const confirm = (tool: string, { preview }: ToolReply) =>
  owner.call(tool, preview?.arguments, { fingerprint: preview?.fingerprint });

test('a series is changed one date at a time or all at once, and keeps its exceptions', async () => {
  const id = (
    await owner.call(BOOK, {
      room: 'Birch',
      start: '2026-10-12T09:00',
      repeat: 'FREQ=WEEKLY;COUNT=5',
      title: 'Five',
    })
  ).data?.id;
  const [, second, third] = await listed('Five');
  expect(second?.seriesId).toBe(id);
  await owner.call(CANCEL, { id: second?.id });
  await owner.call(MOVE, { id: third?.id, start: '2026-10-26T16:00' });
  expect((await owner.call(MOVE, { id: third?.id, title: 'Other' })).refusal?.code).toBe('shared_by_series');

  const moved = await confirm(
    MOVE,
    await owner.call(MOVE, { id, start: '2026-10-13T11:00', room: 'Atlas' }, { preview: true }),
  );
  expect(moved.data?.detached).toBe(1);
  const dates = await listed('Five');
  expect(startsOf(dates)).toEqual(['10-13T11:00', '10-26T16:00', '11-03T11:00', '11-10T11:00']);
  expect(dates.map(({ room }) => (room as { name: string }).name)).toEqual([
    'Atlas',
    'Birch',
    'Atlas',
    'Atlas',
  ]);
  expect((await owner.call(CANCEL, { id })).data?.occurrences).toHaveLength(4);
  expect(await listed('Five')).toEqual([]);
});

test('a series may move onto its own dates, and does not move at all if one is taken', async () => {
  const id = (
    await owner.call(BOOK, {
      room: 'Birch',
      start: '2026-12-01T09:00',
      repeat: 'FREQ=DAILY;COUNT=3',
      title: 'Daily',
    })
  ).data?.id;
  await owner.call(MOVE, { id, start: '2026-12-02T09:00' });
  await other.call(BOOK, { room: 'Birch', start: '2026-12-05T09:00' });
  expect((await owner.call(MOVE, { id, start: '2026-12-03T09:00' })).refusal?.reason).toContain('5 Dec 2026');
  expect(startsOf(await listed('Daily'))).toEqual(['12-02T09:00', '12-03T09:00', '12-04T09:00']);
});

test('09–12 moves to 10–13; with 12–13 taken it is refused, and the original stays', async () => {
  const [free, busy] = [newDay(), newDay()];
  await other.call(BOOK, { room: 'Atlas', ...slot(busy, '12:00', '13:00') });
  const move = async (day: string) => {
    const { data } = await owner.call(BOOK, {
      room: 'Atlas',
      title: 'Long',
      ...slot(day, '09:00', '12:00'),
    });
    return owner.call(MOVE, { id: data?.id, ...slot(day, '10:00', '13:00') });
  };
  expect((await move(free)).data).toMatchObject(slot(free, '10:00:00+02:00', '13:00:00+02:00'));
  const { refusal } = await move(busy);
  expect(refusal?.code).toBe('room_taken');
  expect(refusal?.reason).not.toContain('Long');
  expect((await listed('Long'))[1]).toMatchObject(slot(busy, '09:00:00+02:00', '12:00:00+02:00'));
  const [offer] = refusal?.alternatives ?? [];
  expect((await owner.call(offer?.tool ?? '', offer?.arguments)).data).toMatchObject({
    room: { name: 'Cedar' },
    title: 'Long',
  });
});

test('a meeting that has begun can be extended, but not moved into the past', async () => {
  const id = (await owner.call(BOOK, { room: 'Lotus', start: '2026-03-10T11:00' })).data?.id;
  await company.sql(
    'facilities',
    "UPDATE occurrences SET starts_at = starts_at - interval '3 hours' WHERE booking_id = $1",
    [id],
  );
  expect((await owner.call(MOVE, { id, extendBy: 30 })).data).toMatchObject(
    slot('2026-03-10', '08:00:00+01:00', '12:30:00+01:00'),
  );
  for (const [code, change] of [
    ['in_the_past', { start: '2026-03-10T08:15' }],
    ['end_before_start', { end: '2026-03-10T07:00' }],
    ['invalid_arguments', { extendBy: '-5' }],
    ['nothing_to_change', { room: 'Lotus' }],
    ['missing_arguments', {}],
  ] as const) {
    expect((await owner.call(MOVE, { id, ...change })).refusal?.code).toBe(code);
  }
  expect((await other.call(MOVE, { id, extendBy: 30 })).refusal?.code).toBe('booking_not_found');
});

test('the form opens with a date as it is, and a series with the next date that would move', async () => {
  const read = (caller: McpCaller, id: unknown) => caller.call('facilities_read_booking', { id });
  const series = {
    room: 'Birch',
    start: '2027-01-04T09:00',
    repeat: 'FREQ=DAILY;COUNT=3',
    title: 'Prefilled',
  };
  const { id } = (await owner.call(BOOK, { ...series, private: true })).data;
  const [first] = await listed('Prefilled');
  const { card } = await owner.call(MOVE, { id: first.id, start: '2027-01-04T15:00', room: 'Atlas' });
  expect(card.followUps.find(({ undoes }) => undoes).arguments.room).toBe('Birch');
  expect((await read(owner, first.id)).data.arguments).toEqual({
    ...slot('2027-01-04', '15:00:00+01:00', '16:00:00+01:00'),
    room: 'Atlas',
    title: 'Prefilled',
    visibility: 'private',
  });
  expect((await read(owner, id)).data.arguments).toMatchObject({
    start: '2027-01-05T09:00:00+01:00',
    room: 'Birch',
  });
  expect((await read(other, id)).refusal?.code).toBe('booking_not_found');
  expect(
    (await read(await company.mcp('facilities', 'facilities'), id)).data.arguments.title,
  ).toBeUndefined();
});
