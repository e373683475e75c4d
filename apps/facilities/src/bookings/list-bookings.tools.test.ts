import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, CANCEL, LIST, LIST_ALL, MOVE, rowButton, rows, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, colleague: McpCaller, facilities: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('facilities', 'employee');
  colleague = await company.mcp('facilities', 'colleague');
  facilities = await company.mcp('facilities', 'facilities');
});

const newDay = weekdaysAfter();

test("pages through the caller's own upcoming bookings, each once", async () => {
  const manager = await company.mcp('facilities', 'manager');
  const start = `${newDay()}T10:00`;
  const ids = [];
  for (let count = 0; count < 3; count++) ids.push((await manager.call(BOOK, { start })).data?.id);
  await colleague.call(BOOK, { start });

  const first = await manager.call(LIST, { limit: 2 });
  const second = await manager.call(LIST, first.card?.followUps?.[0]?.arguments);
  const listed = [...rows(first.data?.bookings), ...rows(second.data?.bookings)].map(({ id }) => id);
  expect(listed).toHaveLength(3);
  expect(new Set(listed)).toEqual(new Set(ids));
  expect(second.data?.nextCursor).toBeNull();
  expect(rowButton(first.card, CANCEL)).toEqual({ id: listed[0] });
});

test("days are the caller's own, with both ends included", async () => {
  const newYork = await company.mcp('facilities', 'newyork');
  const [day, next] = [newDay(), newDay()];
  await newYork.call(BOOK, { start: `${day}T23:00` });
  const count = async (filter: object) =>
    rows((await newYork.call(LIST, { ...filter })).data?.bookings).length;
  expect(await count({ from: day, to: day })).toBe(1);
  expect(await count({ from: next })).toBe(0);
  expect(await count({ room: 'Juniper' })).toBe(1);
  expect(await count({ room: 'Hudson' })).toBe(0);
});

test.each([
  ['bad_cursor', { cursor: 'nonsense' }],
  ['end_before_start', { from: '2026-03-12', to: '2026-03-11' }],
])('a list is refused as %s', async (code, input) => {
  expect((await employee.call(LIST, input)).refusal?.code).toBe(code);
});

test("the facilities team searches everyone's bookings, and cannot find or open up a private one", async () => {
  const day = newDay();
  const start = `${day}T10:00`;
  const secret = await colleague.call(BOOK, { start, title: 'Budget cuts', private: true });
  await colleague.call(BOOK, { start, title: 'Budget 100%' });
  const found = async (search: string) =>
    rows((await facilities.call(LIST_ALL, { from: day, to: day, search })).data?.bookings).map(
      ({ title }) => title,
    );
  for (const search of ['budget', 'Colin', '%']) expect(await found(search)).toEqual(['Budget 100%']);
  expect(await found('birch')).toEqual([null]);
  expect((await facilities.call(MOVE, { id: secret.data?.id, visibility: 'public' })).refusal?.code).toBe(
    'not_organizer',
  );
  const asEmployee = await employee.call(LIST_ALL);
  expect(asEmployee.refusal?.code).toBe('forbidden');
});
