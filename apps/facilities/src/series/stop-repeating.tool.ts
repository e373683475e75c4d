import { defineTool, field, type InputOf, type OutputOf, Refusal, Tool } from '@atrium/mcp-kit';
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

export const STOP_REPEATING = 'facilities_stop_repeating';

const stopRepeating = defineTool({
  name: STOP_REPEATING,
  title: messages.stopRepeating(),
  description: 'Ends a series of room bookings early: one date stays, and all later ones are cancelled.',
  permission: 'signed-in',
  effect: 'change',
  examples: {
    en: [
      'Stop repeating my room booking',
      'End the series after the next meeting',
      'Make that booking a one-off again',
      'This should be the last of our weekly meetings',
      'Keep the next date and drop the rest of the series',
      'My reservation should not recur any more',
      'Turn off the repeat on my meeting',
      'No more recurring bookings after this one',
    ],
    zh: [
      '我的会议室预订不要再重复了',
      '开完下一次就结束这组预订',
      '把这个预订改回单次',
      '这是最后一次周会，后面的不用留了',
      '只保留下一次，之后的重复都去掉',
      '停止周期性预订',
      '关掉这个会议的重复',
      '这次以后不再循环预订',
    ],
    pl: [
      'Przestań powtarzać moją rezerwację sali',
      'Zakończ serię po najbliższym spotkaniu',
      'Niech ta rezerwacja znów będzie jednorazowa',
      'To ma być ostatnie z cotygodniowych spotkań',
      'Zostaw najbliższy termin, a resztę serii usuń',
      'Moja rezerwacja nie ma już być cykliczna',
      'Wyłącz powtarzanie mojego spotkania',
      'Po tym terminie koniec z cykliczną rezerwacją',
    ],
  },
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
    if (cancelled.length === 0)
      throw new Refusal({
        code: 'no_later_dates',
        status: 409,
        reason: messages.nothingLater(),
        nextStep: bookingMessages.pickFromList(),
      });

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
