import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, slot, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let owner: McpCaller;

beforeAll(async () => {
  owner = await company.mcp('facilities', 'hr');
});

const newDay = weekdaysAfter();

test("hours are the office's, and the nearest open time is offered", async () => {
  const day = newDay();
  const { refusal } = await owner.call(BOOK, { room: 'Yangtze', start: `${day}T15:00` });
  expect(refusal?.reason).toBe('That is outside the hours of Yangtze: Mon–Fri 08:00–20:00, Shanghai time.');
  expect(refusal?.alternatives?.at(-1)?.arguments).toMatchObject({
    room: 'Yangtze',
    ...slot(day, '13:00', '14:00'),
  });
  expect((await owner.call(BOOK, { start: `${day}T23:00`, people: 9 })).refusal?.code).toBe('no_room_free');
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
