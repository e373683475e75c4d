import { defineTool, field, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { BOOKINGS_LISTED, releasedBlocks } from '../bookings/booking-card.js';
import { bookingSchema } from '../bookings/booking.js';
import { Bookings, byStart, RESTORE_BOOKINGS } from '../bookings/bookings.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { byBooking, Notices } from '../bookings/notices.js';
import { lockDates } from '../locks.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { weigh } from '../series/weigh.js';
import { bookedWhileAway, datesAway } from './days-away.js';
import { messages } from './messages.js';
import { releaseBookingsExamples } from './release-bookings.examples.js';

export const releaseBookings = defineTool({
  name: 'facilities_release_bookings',
  title: messages.releaseBookings(),
  description:
    'Cancels all the room bookings that the caller made on a range of days, in one step, such as before leave. A series loses only its dates in that range. For a single booking use facilities_cancel_booking.',
  permission: 'signed-in',
  effect: 'change',
  ...releaseBookingsExamples,
  input: z.object({
    from: field.date(roomMessages.from(), 'The first day', { direction: 'future' }),
    to: field
      .date(roomMessages.to(), 'The last day; by default the first', { direction: 'future', endOf: 'from' })
      .optional(),
    half: field
      .custom('choice', z.enum(['morning', 'afternoon']))(messages.half(), 'Only this half of each day', {
        choices: [
          { value: 'morning', label: messages.morning(), words: ['morning', '上午', 'rano'] },
          { value: 'afternoon', label: messages.afternoon(), words: ['afternoon', '下午', 'po południu'] },
        ],
      })
      .optional(),
  }),
  output: z.object({ released: z.number(), bookings: z.array(bookingSchema) }),
  inject: { bookings: Bookings, notices: Notices },
  async run({ from, to = from, half }, context, { bookings, notices }) {
    const { db, caller, now } = context;
    await lockDates(context, datesAway(context, { from, to }));
    const held = await bookedWhileAway(bookings, context, { from, to, half });
    weigh(context, held);
    await bookings.release(db, held, toTimeColumn(now), caller.subject);
    const evicted = await bookedWhileAway(bookings, context, { from, to, half }, 'evicted');
    await bookings.giveUp(db, { id: { in: evicted.map(({ id }) => id) } });
    const meetings = [...held, ...evicted].toSorted(byStart);
    if (meetings.length === 0) {
      const reason = messages.nothingToRelease({ days: format.dates(from, to) });
      throw new Refusal({
        code: 'nothing_to_release',
        status: 409,
        reason,
        nextStep: roomMessages.correctDates(),
      });
    }
    if (held.length > 0) context.undoWith(RESTORE_BOOKINGS, { ids: held.map((each) => each.id) });
    const drafts = byBooking(held).map((about) => ({ about, text: noticeMessages.cancelled }));
    await notices.send(db, caller.employeeId, drafts);
    return {
      released: meetings.length,
      bookings: await bookings.show(context, meetings.slice(0, BOOKINGS_LISTED)),
    };
  },
  present(result, { preview, input: { from, to = from } }) {
    const values = { count: result.released, days: format.dates(from, to) };
    return {
      text: preview ? messages.proposeRelease(values) : messages.released(values),
      card: {
        title: preview ? messages.releaseBookings() : messages.releasedTitle(),
        blocks: releasedBlocks(result),
      },
    };
  },
});
