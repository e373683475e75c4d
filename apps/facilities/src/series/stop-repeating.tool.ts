import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { changedBookingSchema } from '../bookings/booking.js';
import { bookingActions, bookingBlocks, whenAll } from '../bookings/booking-card.js';
import { among, Bookings, byStart, RESTORE_BOOKINGS } from '../bookings/bookings.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { byBooking, Notices } from '../bookings/notices.js';
import type { Context } from '../db.js';
import { lockDates } from '../locks.js';
import { asResult, periodOf, periodSchema, when } from '../rooms/period.js';
import { messages } from './messages.js';
import { stopRepeatingExamples } from './stop-repeating.examples.js';
import { refuse } from './refusals.js';

export const STOP_REPEATING = 'facilities_stop_repeating';

const stopRepeating = defineTool({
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
          { type: 'note', tone: 'warning', text: messages.laterGo({ ...values, preview: String(preview) }) },
        ],
        followUps: bookingActions(booking),
      },
    };
  },
});

@Injectable()
export class StopRepeating {
  constructor(
    private readonly bookings: Bookings,
    private readonly notices: Notices,
  ) {}

  @Tool(stopRepeating)
  async stop(
    { id }: InputOf<typeof stopRepeating>,
    context: Context,
  ): Promise<OutputOf<typeof stopRepeating>> {
    const { db, caller, now } = context;
    // The later dates may be in other rooms.
    await lockDates(context, { booking: { occurrences: { some: among([id]) } } });
    const [last] = await this.bookings.changeable(context, id);
    const { bookingId } = last;
    const held = await this.bookings.held(db, { bookingId });
    const later = held.filter(({ startsAt }) => startsAt > last.startsAt);
    const evicted = await this.bookings.giveUp(db, { bookingId, startsAt: { gt: last.startsAt } });
    const cancelled = [...later, ...evicted].toSorted(byStart);
    if (cancelled.length === 0) throw refuse.noLaterDates();

    await this.bookings.release(db, later, toTimeColumn(now), caller.subject);
    const isSingle = held.length === later.length + 1;
    if (isSingle) await db.booking.update({ where: { id: bookingId }, data: { seriesZone: null } });
    const isOwn = last.booking.organizerId === caller.employeeId;
    const text = isOwn ? noticeMessages.cancelled : noticeMessages.cancelledByTeam;
    await this.notices.send(
      db,
      caller.employeeId,
      byBooking(later).map((about) => ({ about, text })),
    );
    if (later.length > 0) context.undoWith(RESTORE_BOOKINGS, { ids: later.map((each) => each.id) });

    const keptId = isSingle ? bookingId : last.id;
    return {
      ...(await this.bookings.showChanged(context, keptId, await this.bookings.changeable(context, keptId))),
      cancelled: cancelled.map((each) => asResult(periodOf(each, caller.timeZone))),
    };
  }
}
