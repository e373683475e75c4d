import { defineTool } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { lockDates } from '../locks.js';
import { bookingBlocks, roomAndTime } from './booking-card.js';
import { changedBookingSchema } from './booking.js';
import { among, Bookings, RESTORE_BOOKINGS } from './bookings.js';
import { cancelBookingExamples } from './cancel-booking.examples.js';
import { bookingField } from './fields.js';
import { messages } from './messages.js';
import { noticeMessages } from './notice-messages.js';
import { Notices } from './notices.js';

export const cancelBooking = defineTool({
  name: 'facilities_cancel_booking',
  title: messages.cancelBooking(),
  description:
    "Cancels one of the caller's room bookings, or a series, frees the room and tells the attendees. The facilities team may cancel anyone's.",
  permission: 'signed-in',
  effect: 'change',
  ...cancelBookingExamples,
  input: z.object({ id: bookingField }),
  output: changedBookingSchema.extend({ status: z.string() }),
  inject: { bookings: Bookings, notices: Notices },
  async run({ id }, context, { bookings, notices }) {
    const { db, caller, now } = context;
    await lockDates(context, among([id]));
    const meetings = await bookings.changeable(context, id);
    await bookings.release(db, meetings, toTimeColumn(now), caller.subject);
    // No date of a cancelled series comes back when a closure is lifted.
    await bookings.giveUp(db, { bookingId: id });
    context.undoWith(RESTORE_BOOKINGS, { ids: meetings.map((each) => each.id) });
    const isOwn = meetings[0].booking.organizerId === caller.employeeId;
    const text = isOwn ? noticeMessages.cancelled : noticeMessages.cancelledByTeam;
    await notices.send(db, caller.employeeId, [{ about: meetings, text }]);
    return { ...(await bookings.showChanged(context, id, meetings)), status: 'cancelled' };
  },
  present(booking, { preview }) {
    const values = roomAndTime(booking);
    return {
      text: preview ? messages.proposeCancelling(values) : messages.cancelled(values),
      card: {
        title: preview ? messages.cancelBooking() : messages.cancelledTitle(),
        blocks: bookingBlocks(booking),
      },
    };
  },
});
