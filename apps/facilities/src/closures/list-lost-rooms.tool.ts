import { Directory } from '@atrium/directory';
import { button, defineList, pageOf } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { titleOf } from '../bookings/booking-card.js';
import { bookingSchema, seenBy } from '../bookings/booking.js';
import { Bookings } from '../bookings/bookings.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { stillRoomless } from '../bookings/rebooking.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { when } from '../rooms/period.js';
import { LOST_ROOMS, rebookingArguments } from './rebook-buttons.js';
import { messages } from './messages.js';

export const listLostRooms = defineList({
  name: LOST_ROOMS,
  title: messages.lostRooms(),
  description: "Lists the caller's coming meetings that lost their room to a closure and have no other yet.",
  permission: ['employee'],
  atriumOnly: true,
  output: {
    bookings: z.array(bookingSchema.extend({ rebook: z.record(z.string(), z.unknown()) })),
    count: z.number(),
  },
  rows: 'bookings',
  columns: [
    { label: bookingMessages.when(), cell: when },
    { label: roomMessages.room(), cell: ({ room }) => room.name },
    { label: bookingMessages.title(), cell: titleOf },
  ],
  rowButtons: ({ rebook }) => [button(messages.bookAnother(), 'facilities_book_room', rebook)],
  text: ({ count }) => messages.roomless({ count }),
  blocks: (rows, { count }) => [count > 0 && rows],
  inject: { bookings: Bookings, directory: Directory },
  async load(query, context, { bookings, directory }) {
    const { db, caller, now, employeeId } = context;
    const lost = await bookings.evicted(db, {
      booking: { organizerId: employeeId },
      endsAt: { gt: toTimeColumn(now) },
    });
    const all = await stillRoomless(db, lost);
    const shown = pageOf(all, query);
    const argumentsOf = await rebookingArguments(context, directory, shown);
    return {
      count: all.length,
      bookings: shown.map((meeting) => ({
        ...seenBy(caller, meeting, new Map()),
        rebook: argumentsOf(meeting),
      })),
    };
  },
});
