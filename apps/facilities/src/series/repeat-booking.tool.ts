import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { bookingActions, bookingBlocks, calendarFile, roomAndTime } from '../bookings/booking-card.js';
import { changedBookingSchema } from '../bookings/booking.js';
import { among, Bookings, notOrganizer } from '../bookings/bookings.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { noticeMessages } from '../bookings/notice-messages.js';
import { Notices } from '../bookings/notices.js';
import { Placement } from '../bookings/placement.js';
import { noteReplacements } from '../bookings/rebooking.js';
import { lockDates } from '../locks.js';
import { periodOf, requireBookable } from '../rooms/period.js';
import { exceptField, RULE_DESCRIPTION } from './fields.js';
import { messages } from './messages.js';
import { dayOf, expand, requireApart, without } from './recurrence.js';
import { refuse } from './refusals.js';
import { repeatBookingExamples } from './repeat-booking.examples.js';
import { STOP_REPEATING } from './stop-repeating.tool.js';
import { weigh } from './weigh.js';

export const repeatBooking = defineTool({
  name: 'facilities_repeat_booking',
  title: messages.repeatBooking(),
  description:
    "Makes one of the caller's existing room bookings the first date of a series, with the same room, time, title and attendees.",
  permission: 'signed-in',
  effect: 'change',
  ...repeatBookingExamples,
  input: z.object({
    id: field.record(bookingMessages.booking(), 'From facilities_list_bookings', {
      listedBy: 'facilities_list_bookings',
    }),
    repeat: field.recurrence(messages.howOften(), RULE_DESCRIPTION),
    except: exceptField,
  }),
  output: changedBookingSchema,
  inject: { bookings: Bookings, placement: Placement, notices: Notices },
  async run(input, context, { bookings, placement, notices }) {
    const { db, caller, now } = context;
    const { repeat, except = [] } = input;
    await lockDates(context, among([input.id]));
    const [original] = await bookings.changeable(context, input.id);
    const { booking, room } = original;
    if (booking.organizerId !== caller.employeeId) throw notOrganizer();
    if (booking.seriesZone) {
      throw refuse.alreadySeries();
    }

    const first = periodOf(original, caller.timeZone);
    const firstDay = dayOf(first);
    const later = expand(repeat, first).filter((period) => dayOf(period) !== firstDay);
    if (later.length === 0) throw refuse.emptySeries();
    const added = without(later, except);
    weigh(context, later);
    requireApart([first, ...added]);
    requireBookable(now, added.at(-1) ?? first);
    await placement.requireDates(context, room, added, (blocked) => ({
      tool: repeatBooking.name,
      arguments: { ...input, except: [...except, ...blocked] },
    }));

    await db.booking.update({ where: { id: booking.id }, data: { seriesZone: caller.timeZone } });
    await bookings.addDates(db, booking.id, room, added);
    const meetings = await bookings.changeable(context, booking.id);
    await noteReplacements(
      db,
      meetings.filter(({ id }) => id !== original.id),
    );
    await notices.send(db, caller.employeeId, [{ about: meetings, text: noticeMessages.repeats }]);
    context.undoWith(STOP_REPEATING, { id: original.id });
    return bookings.showChanged(context, booking.id, meetings);
  },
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
