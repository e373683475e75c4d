import { readFileSync } from 'node:fs';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { Temporal } from '@atrium/time';
import {
  BOOK,
  CANCEL,
  CLOSE,
  LIST,
  MOVE,
  RELEASE,
  REOPEN,
  roomsOn,
  rows,
  slot,
  STOP,
  weekdaysAfter,
} from '../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities'] });
let employee: McpCaller, colleague: McpCaller, team: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('facilities', 'employee');
  colleague = await company.mcp('facilities', 'colleague');
  team = await company.mcp('facilities', 'facilities');
});

const nextDay = weekdaysAfter('2026-06-01');
const close = async (room: string, day: string, reason = 'Leak') =>
  (await team.call(CLOSE, { room, ...slot(day, '06:00', '20:00'), reason })).data;

async function rebookButton(reason: string) {
  await company.settle();
  const all = await (await company.signIn('employee')).notifications();
  return all.find(({ text }) => text.includes(reason)).followUps[0];
}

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
  expect(await roomsOn(employee, day)).toHaveLength(1);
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
  expect(await roomsOn(employee, day)).toEqual(['Atlas', 'Atlas']);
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
    expect(await roomsOn(employee, days[1])).toEqual([]);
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
    expect(await roomsOn(employee, day)).toEqual([]);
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
  expect(new Set(await roomsOn(employee, day))).toEqual(new Set(['Atlas', 'Rowan']));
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
