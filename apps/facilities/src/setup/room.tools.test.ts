import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, roomsOn, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, team: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('facilities', 'employee');
  team = await company.mcp('facilities', 'facilities');
});

const nextDay = weekdaysAfter('2026-06-01');

test('a room that was removed by mistake comes back with its bookings', async () => {
  const day = nextDay();
  const { id } = (await team.call('facilities_add_room', { office: 'Warsaw', name: 'Larch', seats: 40 }))
    .data;
  await employee.call(BOOK, { room: 'Larch', start: `${day}T10:00` });
  const undo = (await team.call('facilities_remove_room', { id })).card.followUps.find(
    ({ undoes }) => undoes,
  );
  expect(await roomsOn(employee, day)).toEqual([]);
  expect((await team.call(undo.tool, undo.arguments)).data).toMatchObject({ id, seats: 40 });
  expect(await roomsOn(employee, day)).toEqual(['Larch']);
});

test("a new office's mistyped zone is corrected once it has no rooms", async () => {
  const room = { office: 'Perth', name: 'Karri', seats: 4 };
  const { id } = (await team.call('facilities_add_room', { ...room, timeZone: 'Europe/London' })).data;
  await team.call('facilities_remove_room', { id });
  const { data } = await team.call('facilities_add_room', { ...room, timeZone: 'Australia/Perth' });
  expect(data?.office.timeZone).toBe('Australia/Perth');
});
