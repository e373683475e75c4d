import { defineTool, field, type InputOf, type OutputOf, Refusal, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { changedBookingSchema } from '../bookings/booking.js';
import { bookingActions, bookingBlocks, calendarFile, roomAndTime } from '../bookings/booking-card.js';
import { among, Bookings, notOrganizer } from '../bookings/bookings.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { Notices } from '../bookings/notices.js';
import { Placement } from '../bookings/placement.js';
import { noteReplacements } from '../bookings/rebooking.js';
import type { Context } from '../db.js';
import { lockDates } from '../locks.js';
import { periodOf, requireBookable } from '../rooms/period.js';
import { exceptField, RULE_DESCRIPTION } from './fields.js';
import { messages } from './messages.js';
import { dayOf, expand, requireApart, without } from './recurrence.js';
import { STOP_REPEATING } from './stop-repeating.tool.js';
import { weigh } from './weigh.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { repeatBookingPhrases } from './repeat-booking.phrases.js';

const repeatBooking = defineTool({
  name: 'facilities_repeat_booking',
  title: messages.repeatBooking(),
  description:
    "Makes one of the caller's existing room bookings the first date of a series, with the same room, time, title and attendees.",
  permission: 'signed-in',
  effect: 'change',
  examples: {
    en: [
      'Repeat my room booking every week for 8 weeks',
      'Make that meeting weekly',
      'Turn my reservation into a recurring one',
      'Keep the same room and time every other week',
      'Can this booking repeat monthly?',
      'We want that slot again each week until the summer',
      'Set my existing booking to recur daily',
      'Make a series out of the meeting I booked',
    ],
    zh: [
      '把我的会议室预订设为每周重复，连续八周',
      '这个会改成每周一次',
      '把已有的预订变成周期性的',
      '以后隔周都用同一个会议室、同一时间',
      '这个预订能每月重复吗',
      '这个时段以后每周都要',
      '让我订好的会议每天重复',
      '把刚订的会设成例会',
    ],
    pl: [
      'Powtarzaj moją rezerwację sali co tydzień przez 8 tygodni',
      'Niech to spotkanie będzie cotygodniowe',
      'Zamień moją rezerwację na cykliczną',
      'Ta sama sala i godzina co dwa tygodnie',
      'Czy ta rezerwacja może się powtarzać co miesiąc?',
      'Chcemy ten termin co tydzień aż do wakacji',
      'Ustaw codzienne powtarzanie mojej rezerwacji',
      'Zrób serię ze spotkania, które zarezerwowałam',
    ],
  },
  phrases: repeatBookingPhrases,
  input: z.object({
    id: field.record(bookingMessages.booking(), 'From facilities_list_bookings', {
      listedBy: 'facilities_list_bookings',
    }),
    repeat: field.recurrence(messages.howOften(), RULE_DESCRIPTION),
    except: exceptField,
  }),
  output: changedBookingSchema,
  present(booking, { preview }) {
    return {
      text: (preview ? messages.proposeRepeat : messages.repeated)(roomAndTime(booking)),
      card: {
        title: preview ? messages.repeatBooking() : messages.repeatedTitle(),
        blocks: [...bookingBlocks(booking), ...calendarFile(booking, preview)],
        followUps: bookingActions(booking),
      },
    };
  },
});

@Injectable()
export class RepeatBooking {
  constructor(
    private readonly bookings: Bookings,
    private readonly placement: Placement,
    private readonly notices: Notices,
  ) {}

  @Tool(repeatBooking)
  async repeat(
    input: InputOf<typeof repeatBooking>,
    context: Context,
  ): Promise<OutputOf<typeof repeatBooking>> {
    const { db, caller, now } = context;
    const { repeat, except = [] } = input;
    await lockDates(context, among([input.id]));
    const [original] = await this.bookings.changeable(context, input.id);
    const { booking, room } = original;
    if (booking.organizerId !== caller.employeeId) throw notOrganizer();
    if (booking.seriesZone) {
      throw new Refusal({
        code: 'already_series',
        status: 409,
        reason: messages.alreadySeries(),
        nextStep: messages.changeOrBookAgain(),
      });
    }

    const first = periodOf(original, caller.timeZone);
    const firstDay = dayOf(first);
    const later = expand(repeat, first).filter((period) => dayOf(period) !== firstDay);
    if (later.length === 0)
      throw new Refusal({
        code: 'empty_series',
        reason: messages.noLaterDate(),
        nextStep: messages.giveEnd(),
      });
    const added = without(later, except);
    weigh(context, later);
    requireApart([first, ...added]);
    requireBookable(now, added.at(-1) ?? first);
    await this.placement.requireDates(context, room, added, (blocked) => ({
      tool: repeatBooking.name,
      arguments: { ...input, except: [...except, ...blocked] },
    }));

    await db.booking.update({ where: { id: booking.id }, data: { seriesZone: caller.timeZone } });
    await this.bookings.addDates(db, booking.id, room, added);
    const meetings = await this.bookings.changeable(context, booking.id);
    await noteReplacements(
      db,
      meetings.filter(({ id }) => id !== original.id),
    );
    await this.notices.send(db, caller.employeeId, [{ about: meetings, text: noticeMessages.repeats }]);
    context.undoWith(STOP_REPEATING, { id: original.id });
    return this.bookings.showChanged(context, booking.id, meetings);
  }
}
