import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, CLOSE, slot, weekdaysAfter } from '../../test/support.js';

const CALENDAR = 'facilities_get_room_calendar';

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, colleague: McpCaller, team: McpCaller;

beforeAll(async () => {
  [employee, colleague, team] = await Promise.all(
    ['employee', 'colleague', 'facilities'].map((account) => company.mcp('facilities', account)),
  );
});

const newDay = weekdaysAfter('2026-07-05');
const roomOn = async (caller: McpCaller, room: string, date: string) =>
  (await caller.call(CALENDAR, { room, date })).data.rooms[0];
const hoursIn = ({ free }) => free.map(({ start, end }) => `${start.slice(11, 16)}-${end.slice(11, 16)}`);

test('bookings and closures leave the hours and half hours around them free, and each can be booked', async () => {
  const date = newDay();
  await colleague.call(BOOK, { room: 'Atlas', ...slot(date, '09:30', '11:15') });
  await team.call(CLOSE, { room: 'Atlas', ...slot(date, '13:00', '17:00'), reason: 'Paint' });
  expect(hoursIn(await roomOn(employee, 'Atlas', date))).toEqual([
    '08:00-09:00',
    '09:00-09:30',
    '11:30-12:00',
    '12:00-13:00',
    '17:00-18:00',
  ]);
  const [row] = (await employee.call(CALENDAR, { room: 'Atlas', date })).card.blocks[0].rows;
  expect(row.slots.slice(1, 3)).toMatchObject([
    { start: 1, end: 1.5 },
    { start: 3.5, end: 4 },
  ]);
  for (const { followUp } of row.slots)
    expect((await employee.call(followUp.tool, followUp.arguments)).data?.room.name).toBe('Atlas');
  expect((await roomOn(employee, 'Atlas', date)).free).toEqual([]);
});

test('a title is shown to the people of its meeting, and to the facilities team unless it is private', async () => {
  const date = newDay();
  await colleague.call(BOOK, { room: 'Birch', start: `${date}T09:00`, title: 'Review' });
  await colleague.call(BOOK, { room: 'Birch', start: `${date}T11:00`, title: 'Secret', private: true });
  const titles = async (caller: McpCaller) =>
    (await roomOn(caller, 'Birch', date)).bookings.map(({ title }) => title);
  expect(await titles(colleague)).toEqual(['Review', 'Secret']);
  expect(await titles(team)).toEqual(['Review', null]);
  expect(JSON.stringify(await employee.call(CALENDAR, { room: 'Birch', date }))).not.toMatch(
    /Review|Secret|Colin/,
  );
});

test('nothing is offered in the past, outside a room’s hours or beyond its limit', async () => {
  expect((await roomOn(employee, 'Atlas', '2026-03-09')).free).toEqual([]);
  expect(hoursIn(await roomOn(employee, 'Atlas', '2026-03-10'))[0]).toBe('09:00-10:00');
  expect((await roomOn(employee, 'Vistula', '2026-08-08')).free).toEqual([]);
  expect((await roomOn(employee, 'Cedar', '2026-12-01')).free).toEqual([]);
  expect((await roomOn(employee, 'Atlas', '2027-06-01')).free).toEqual([]);
});

test('a week runs from Monday in the office’s own time, and draws a night’s booking on both days', async () => {
  await employee.call(BOOK, {
    room: 'Lotus',
    start: '2026-09-01T22:00+08:00',
    end: '2026-09-02T09:00+08:00',
  });
  const { data, card } = await employee.call(CALENDAR, { room: 'Lotus', date: '2026-09-06', view: 'week' });
  expect([data.office.name, data.days[0], data.days.length]).toEqual(['Shanghai', '2026-08-31', 7]);
  const { rows } = card.blocks[0];
  expect(rows.slice(0, 3).map(({ spans }) => spans)).toMatchObject([
    [],
    [{ start: 22, end: 24 }],
    [{ start: 0, end: 9 }],
  ]);
  expect(rows[2].slots[0].followUp.arguments).toMatchObject({
    start: '2026-09-02T09:00:00+08:00',
    room: 'Lotus',
  });
  expect(card.followUps.map((each) => each.arguments.date)).toEqual(['2026-08-30', '2026-09-13']);
});
