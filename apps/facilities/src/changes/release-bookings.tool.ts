import { defineTool, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { releasedBlocks } from '../bookings/booking-card.js';
import { releasedSchema } from '../bookings/booking.js';
import { Bookings, byStart } from '../bookings/bookings.js';
import { markIfHeavy } from '../bookings/heavy-calls.js';
import { lockDates } from '../locks.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { bookedWhileAway, datesAway } from './days-away.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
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
  output: releasedSchema,
  inject: { bookings: Bookings },
  async run({ from, to = from, half }, context, { bookings }) {
    await lockDates(context, datesAway(context, { from, to }));
    const held = await bookedWhileAway(bookings, context, { from, to, half });
    markIfHeavy(context, held);
    await bookings.cancel(context, held);
    const evicted = await bookedWhileAway(bookings, context, { from, to, half }, 'evicted');
    await bookings.giveUp(context.db, { id: { in: evicted.map(({ id }) => id) } });
    const meetings = [...held, ...evicted].toSorted(byStart);
    if (meetings.length === 0) throw refuse.nothingToRelease({ days: format.dates(from, to) });
    return bookings.showReleased(context, meetings);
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
