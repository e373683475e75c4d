import { defineTool, field, note } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { bookingActions, bookingBlocks, whenAll } from '../bookings/booking-card.js';
import { changedBookingSchema } from '../bookings/booking.js';
import { among, Bookings, byStart, RESTORE_BOOKINGS } from '../bookings/bookings.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { byBooking, Notices } from '../bookings/notices.js';
import { lockDates } from '../locks.js';
import { asResult, periodOf, periodSchema, when } from '../rooms/period.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { stopRepeatingExamples } from './stop-repeating.examples.js';

export const STOP_REPEATING = 'facilities_stop_repeating';

export const stopRepeating = defineTool({
  name: STOP_REPEATING,
  title: messages.stopRepeating(),
  description: 'Ends a series of room bookings early: one date stays, and all later ones are cancelled.',
  permission: 'signed-in',
  effect: 'change',
  ...stopRepeatingExamples,
  input: z.object({
    id: field.record(bookingMessages.booking(), 'From facilities_list_bookings: the last date to keep', {
      listedBy: 'facilities_list_bookings',
    }),
  }),
  output: changedBookingSchema.extend({ cancelled: z.array(periodSchema) }),
  inject: { bookings: Bookings, notices: Notices },
  async run({ id }, context, { bookings, notices }) {
    const { db, caller, now } = context;
    // The later dates may be in other rooms.
    await lockDates(context, { booking: { occurrences: { some: among([id]) } } });
    const [last] = await bookings.changeable(context, id);
    const { bookingId } = last;
    const held = await bookings.held(db, { bookingId });
    const later = held.filter(({ startsAt }) => startsAt > last.startsAt);
    const evicted = await bookings.giveUp(db, { bookingId, startsAt: { gt: last.startsAt } });
    const cancelled = [...later, ...evicted].toSorted(byStart);
    if (cancelled.length === 0) throw refuse.noLaterDates();

    await bookings.release(db, later, toTimeColumn(now), caller.subject);
    const isSingle = held.length === later.length + 1;
    if (isSingle) await db.booking.update({ where: { id: bookingId }, data: { seriesZone: null } });
    const isOwn = last.booking.organizerId === caller.employeeId;
    const text = isOwn ? noticeMessages.cancelled : noticeMessages.cancelledByTeam;
    await notices.send(
      db,
      caller.employeeId,
      byBooking(later).map((about) => ({ about, text })),
    );
    if (later.length > 0) context.undoWith(RESTORE_BOOKINGS, { ids: later.map((each) => each.id) });

    const keptId = isSingle ? bookingId : last.id;
    return {
      ...(await bookings.showChanged(context, keptId, await bookings.changeable(context, keptId))),
      cancelled: cancelled.map((each) => asResult(periodOf(each, caller.timeZone))),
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
