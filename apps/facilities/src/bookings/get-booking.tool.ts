import { defineTool } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as roomMessages } from '../rooms/messages.js';
import { bookingBlocks, calendarFile, roomAndTime } from './booking-card.js';
import { changedBookingSchema, takesPart } from './booking.js';
import { Bookings } from './bookings.js';
import { bookingField } from './fields.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const getBooking = defineTool({
  name: 'facilities_get_booking',
  title: messages.booking(),
  description: 'Shows a booking that the caller made or is invited to, with its attendees and its .ics file.',
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: bookingField() }),
  output: changedBookingSchema,
  inject: { bookings: Bookings },
  async run({ id }, context, { bookings }) {
    const [first, ...later] = (await bookings.withId(context.db, id)).filter(({ releasedAt }) => !releasedAt);
    if (!first || !takesPart(first.booking, context.employeeId)) throw refuse.notFound();
    return bookings.showChanged(context, id, [first, ...later]);
  },
  present: (booking) => ({
    text: roomMessages.roomAt(roomAndTime(booking)),
    card: { title: messages.booking(), blocks: [...bookingBlocks(booking), calendarFile(booking)] },
  }),
});
