import { randomUUID } from 'node:crypto';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { BOOK, CANCEL, LIST, rows, weekdaysAfter } from '../../test/support.js';

const company = testCompany({ apps: ['facilities'] });
let employee: McpCaller, colleague: McpCaller, facilities: McpCaller;

beforeAll(async () => {
  employee = await company.mcp('facilities', 'employee');
  colleague = await company.mcp('facilities', 'colleague');
  facilities = await company.mcp('facilities', 'facilities');
});

const newDay = weekdaysAfter();

test('cancelling frees the room, once', async () => {
  const day = newDay();
  const request = { room: 'Atlas', start: `${day}T10:00` };
  const id = (await employee.call(BOOK, request)).data?.id;
  expect((await employee.call(CANCEL, { id }, { preview: true })).text).toMatch(
    /^Cancel the booking of Atlas.*\?$/,
  );
  expect((await employee.call(LIST, { from: day, to: day })).data?.bookings).toHaveLength(1);

  const replies = await Promise.all([1, 2, 3].map(() => employee.call(CANCEL, { id })));
  expect(replies.filter(({ data }) => data?.status === 'cancelled')).toHaveLength(1);
  expect(replies.filter(({ refusal }) => refusal?.code === 'already_cancelled')).toHaveLength(2);
  expect((await employee.call(LIST, { from: day, to: day })).data?.bookings).toEqual([]);
  expect((await colleague.call(BOOK, request)).data).toMatchObject({ room: { name: 'Atlas' } });
});

test("someone else's booking looks like a missing one, except to the facilities team", async () => {
  const id = (await employee.call(BOOK, { start: `${newDay()}T10:00` })).data?.id;
  const missing = await colleague.call(CANCEL, { id: randomUUID() });
  expect(missing.refusal?.status).toBe(404);
  expect(await colleague.call(CANCEL, { id })).toEqual(missing);
  expect(await colleague.call(CANCEL, { id: 'not-an-id' })).toEqual(missing);
  expect((await facilities.call(CANCEL, { id })).data).toMatchObject({
    status: 'cancelled',
    organizer: 'Emma Employee',
  });
});

test('a booking that is over is listed, and cannot be cancelled', async () => {
  const past = rows((await employee.call(LIST, { to: '2026-03-09' })).data?.bookings).find(
    ({ organizer }) => !organizer,
  );
  expect(past?.cancellable).toBe(false);
  expect((await employee.call(CANCEL, { id: past?.id })).refusal?.code).toBe('booking_over');
});
