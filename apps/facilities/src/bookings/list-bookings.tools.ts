import { defineTool } from '@atrium/mcp-kit';
import { BookingList, listInput, listOutput, presentList } from './booking-list.js';
import { involving } from './bookings.js';
import { listAllBookingsExamples, listBookingsExamples } from './list-bookings.examples.js';
import { messages } from './messages.js';

export const listBookings = defineTool({
  name: 'facilities_list_bookings',
  title: messages.listBookings(),
  description:
    'Room bookings that the caller made or is invited to, earliest first; upcoming unless dates are given. A series has a row and an id for each date.',
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 30, home: { order: 20, today: ['from', 'to'] } },
  ...listBookingsExamples,
  input: listInput,
  output: listOutput,
  inject: { list: BookingList },
  async run(input, context, { list }) {
    // Asked apart, or PostgreSQL goes through everyone's coming meetings for this person's.
    const own = await context.db.booking.findMany({
      where: involving(context.employeeId).booking,
      select: { id: true },
    });
    return list.page(context, { bookingId: { in: own.map(({ id }) => id) } }, input);
  },
  present: (page, { input }) => presentList(page, input, { isOwn: true }),
});

export const listAllBookings = defineTool({
  name: 'facilities_list_all_bookings',
  title: messages.bookings(),
  description: "Lists everyone's room bookings. A private one shows only its room and time.",
  permission: ['facilities'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 20 },
  ...listAllBookingsExamples,
  input: listInput,
  output: listOutput,
  inject: { list: BookingList },
  run: (input, context, { list }) => list.page(context, {}, input),
  present: (page, { input }) => presentList(page, input, { isOwn: false }),
});
