import { defineTool, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { bookingActions, bookingBlocks, whenAll } from '../bookings/booking-card.js';
import { changedBookingSchema } from '../bookings/booking.js';
import { among, Bookings, byStart } from '../bookings/bookings.js';
import { bookingField } from '../bookings/fields.js';
import { lockDates } from '../locks.js';
import { isoPeriodOf, periodSchema, when } from '../rooms/period.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { stopRepeatingExamples } from './stop-repeating.examples.js';

export const stopRepeating = defineTool({
  name: 'facilities_stop_repeating',
  title: messages.stopRepeating(),
  description: 'Ends a series of room bookings early: one date stays, and all later ones are cancelled.',
  permission: 'signed-in',
  effect: 'change',
  ...stopRepeatingExamples,
  input: z.object({ id: bookingField('From facilities_list_bookings: the last date to keep') }),
  output: changedBookingSchema.extend({ cancelled: z.array(periodSchema) }),
  inject: { bookings: Bookings },
  async run({ id }, context, { bookings }) {
    const { db, caller } = context;
    // The later dates may be in other rooms.
    await lockDates(context, { booking: { occurrences: { some: among([id]) } } });
    const [last] = await bookings.changeable(context, id);
    const { bookingId } = last;
    const held = await bookings.held(db, { bookingId });
    const later = held.filter(({ startsAt }) => startsAt > last.startsAt);
    const evicted = await bookings.giveUp(db, { bookingId, startsAt: { gt: last.startsAt } });
    const cancelled = [...later, ...evicted].toSorted(byStart);
    if (cancelled.length === 0) throw refuse.noLaterDates();

    await bookings.cancel(context, later);
    const isSingle = held.length === later.length + 1;
    if (isSingle) await db.booking.update({ where: { id: bookingId }, data: { seriesZone: null } });

    const keptId = isSingle ? bookingId : last.id;
    return {
      ...(await bookings.showChanged(context, keptId, await bookings.changeable(context, keptId))),
      cancelled: cancelled.map((each) => isoPeriodOf(each, caller.timeZone)),
    };
  },
  present(booking, { preview }) {
    const [next = booking] = booking.cancelled;
    const values = {
      room: booking.room.name,
      when: when(booking),
      later: whenAll(next, booking.cancelled.length),
    };
    return {
      text: (preview ? messages.proposeStop : messages.stopped)(values),
      card: {
        title: messages.stopRepeating(),
        blocks: [
          ...bookingBlocks({ ...booking, seriesId: null }),
          note(messages.laterGo({ ...values, preview }), 'warning'),
        ],
        followUps: bookingActions(booking),
      },
    };
  },
});
