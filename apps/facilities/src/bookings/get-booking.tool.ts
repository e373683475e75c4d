import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { changedBookingSchema, takesPart } from './booking.js';
import { bookingBlocks, calendarFile, roomAndTime } from './booking-card.js';
import { Bookings, notFound } from './bookings.js';
import { bookingField } from './fields.js';
import { messages } from './messages.js';

const getBooking = defineTool({
  name: 'facilities_get_booking',
  title: messages.booking(),
  description: 'Shows a booking that the caller made or is invited to, with its attendees and its .ics file.',
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: bookingField }),
  output: changedBookingSchema,
  present: (booking) => ({
    text: roomMessages.roomAt(roomAndTime(booking)),
    card: { title: messages.booking(), blocks: [...bookingBlocks(booking), ...calendarFile(booking, false)] },
  }),
});

@Injectable()
export class GetBooking {
  constructor(private readonly bookings: Bookings) {}

  @Tool(getBooking)
  async get({ id }: InputOf<typeof getBooking>, context: Context): Promise<OutputOf<typeof getBooking>> {
    const [first, ...later] = (await this.bookings.withId(context.db, id)).filter(
      ({ releasedAt }) => !releasedAt,
    );
    if (!first || !takesPart(first.booking, context.employeeId)) throw notFound();
    return this.bookings.showChanged(context, id, [first, ...later]);
  }
}
