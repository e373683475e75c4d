import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { BookingList, listInput, listOutput, presentList } from './booking-list.js';
import { involving } from './bookings.js';
import { messages } from './messages.js';
import { listAllBookingsExamples, listBookingsExamples } from './list-bookings.examples.js';

const NAME = 'facilities_list_bookings';

const listBookings = defineTool({
  name: NAME,
  title: messages.listBookings(),
  description:
    'Room bookings that the caller made or is invited to, earliest first; upcoming unless dates are given. A series has a row and an id for each date.',
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 30, home: { order: 20, today: ['from', 'to'] } },
  ...listBookingsExamples,
  input: listInput,
  output: listOutput,
  present: (page, { input }) => presentList(NAME, messages.listBookings(), page, input),
});

const listAllBookings = defineTool({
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
  present: (page, { input }) => presentList('facilities_list_all_bookings', messages.bookings(), page, input),
});

type Input = InputOf<typeof listBookings>;
type Output = OutputOf<typeof listBookings>;

@Injectable()
export class ListBookings {
  constructor(private readonly list: BookingList) {}

  @Tool(listBookings)
  async own(input: Input, context: Context): Promise<Output> {
    // Asked apart, or PostgreSQL goes through everyone's coming meetings for this person's.
    const own = await context.db.booking.findMany({
      where: involving(context.employeeId).booking,
      select: { id: true },
    });
    return this.list.page(context, { bookingId: { in: own.map(({ id }) => id) } }, input);
  }

  @Tool(listAllBookings)
  all(input: Input, context: Context): Promise<Output> {
    return this.list.page(context, {}, input);
  }
}
