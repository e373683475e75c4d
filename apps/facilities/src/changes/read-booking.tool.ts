import { defineTool } from '@atrium/mcp-kit';
import { z } from 'zod';
import { seenBy } from '../bookings/booking.js';
import { Bookings } from '../bookings/bookings.js';
import { bookingField } from '../bookings/fields.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { following } from './rescheduling.js';

export const readBooking = defineTool({
  name: 'facilities_read_booking',
  title: bookingMessages.booking(),
  description:
    'Gives the values that the form of facilities_move_booking opens with. A series has those of its next date.',
  permission: 'signed-in',
  effect: 'read',
  consoleOnly: true,
  input: z.object({ id: bookingField() }),
  output: z.object({
    arguments: z.object({
      start: z.string(),
      end: z.string(),
      room: z.string(),
      title: z.string().optional(),
      visibility: z.enum(['private', 'public']),
    }),
  }),
  inject: { bookings: Bookings },
  async run({ id }, context, { bookings }) {
    const [next] = following(context, await bookings.changeable(context, id));
    const { start, end, room, title, private: isPrivate } = seenBy(context.caller, next, new Map());
    const visibility = isPrivate ? ('private' as const) : ('public' as const);
    return { arguments: { start, end, room: room.name, title: title ?? undefined, visibility } };
  },
  present: () => ({
    text: bookingMessages.booking(),
    card: { title: bookingMessages.booking(), blocks: [] },
  }),
});
