import { hasRole } from '@atrium/contracts';
import { button, compact, defineTool, Refusal } from '@atrium/mcp-kit';
import { z } from 'zod';
import type { Context } from '../db.js';
import { lockDates } from '../locks.js';
import { isoPeriodOf, when } from '../rooms/period.js';
import { bookingActions, bookingsTable } from './booking-card.js';
import { bookingSchema, type Meeting } from './booking.js';
import { among, Bookings, BOOKINGS_LISTED } from './bookings.js';
import { bookingsField } from './fields.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { Restorations } from './restorations.js';

export const restoreBookings = defineTool({
  name: 'facilities_restore_bookings',
  title: messages.restoreBookings(),
  description: 'Restores what the caller cancelled, with its attendees, as far as the room is still free.',
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  input: z.object({ ids: bookingsField('From the result of the cancellation') }),
  output: z.object({ restored: z.number(), bookings: z.array(bookingSchema) }),
  inject: { bookings: Bookings, restorations: Restorations },
  async run({ ids }, context, { bookings, restorations }) {
    const { db, caller } = context;
    await lockDates(context, among(ids));
    const { restored, lost } = await restorations.restoreFor(context, {
      ...among(ids),
      releasedBy: caller.subject,
      booking: hasRole(caller, 'facilities') ? undefined : { organizerId: context.employeeId },
    });
    if (restored.length === 0) throw lost[0] ? noLongerFree(context, lost[0].meeting) : refuse.notFound();
    const listed = await bookings.held(db, {
      id: { in: restored.slice(0, BOOKINGS_LISTED).map(({ id }) => id) },
    });
    return { restored: restored.length, bookings: await bookings.show(context, listed) };
  },
  present: ({ restored: count, bookings }, { preview }) => ({
    text: (preview ? messages.proposeRestoring : messages.restored)({ count }),
    card: {
      title: messages.restoreBookings(),
      blocks: compact([
        bookings.length > 0 && bookingsTable(bookings, preview ? undefined : (each) => bookingActions(each)),
      ]),
    },
  }),
});

function noLongerFree({ caller }: Context, meeting: Meeting): Refusal {
  const { room } = meeting;
  const period = isoPeriodOf(meeting, caller.timeZone);
  const search = button(messages.bookRoom(), 'facilities_find_rooms', { ...period, office: room.officeCode });
  return refuse.noLongerFree({ room: room.name, when: when(period) }, { alternatives: [search] });
}
