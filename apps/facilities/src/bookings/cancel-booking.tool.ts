import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { lockDates } from '../locks.js';
import { changedBookingSchema } from './booking.js';
import { bookingBlocks, roomAndTime } from './booking-card.js';
import { among, Bookings, RESTORE_BOOKINGS } from './bookings.js';
import { bookingField } from './fields.js';
import { messages } from './messages.js';
import { noticeMessages } from './notice-messages.js';
import { Notices } from './notices.js';
import { cancelBookingPhrases } from './cancel-booking.phrases.js';

const cancelBooking = defineTool({
  name: 'facilities_cancel_booking',
  title: messages.cancelBooking(),
  description:
    "Cancels one of the caller's room bookings, or a series, frees the room and tells the attendees. The facilities team may cancel anyone's.",
  permission: 'signed-in',
  effect: 'change',
  examples: {
    en: [
      'Cancel my room booking',
      'Cancel my reservation for tomorrow',
      'Cancel the Atlas booking on Friday',
      "I don't need the meeting room any more",
      'Release the room I booked for 3pm',
      'Delete my room reservation',
      'Free up my room on Monday',
      'The meeting is off, drop the room',
      'Remove my booking of Birch',
      'Unbook the conference room',
      'Give back the room I reserved for this afternoon',
      'We no longer need Cedar on Friday',
      'Cancel my meeting tomorrow',
    ],
    zh: [
      '取消我的会议室预订',
      '把明天的会议室取消掉',
      '取消周五 Atlas 的预约',
      '会议室我不用了',
      '退掉我订的三点的会议室',
      '删除我的会议室预定',
      '释放我周一订的房间',
      '会不开了，帮我退订会议室',
      '撤销今天下午的会议室预约',
      '之前订的会议室不要了',
      '明天的会议室不需要了',
    ],
    pl: [
      'Anuluj moją rezerwację sali',
      'Odwołaj jutrzejszą rezerwację',
      'Anuluj rezerwację sali Atlas w piątek',
      'Nie potrzebuję już tej sali',
      'Zwolnij salę, którą mam na 15',
      'Usuń moją rezerwację salki',
      'Rezygnuję z sali w poniedziałek',
      'Spotkanie się nie odbędzie, odwołaj salę',
      'Skasuj rezerwację na dziś po południu',
      'Chcę anulować salę konferencyjną',
    ],
  },
  phrases: cancelBookingPhrases,
  input: z.object({ id: bookingField }),
  output: changedBookingSchema.extend({ status: z.string() }),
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

@Injectable()
export class CancelBooking {
  constructor(
    private readonly bookings: Bookings,
    private readonly notices: Notices,
  ) {}

  @Tool(cancelBooking)
  async cancel(
    { id }: InputOf<typeof cancelBooking>,
    context: Context,
  ): Promise<OutputOf<typeof cancelBooking>> {
    const { db, caller, now } = context;
    await lockDates(context, among([id]));
    const meetings = await this.bookings.changeable(context, id);
    await this.bookings.release(db, meetings, toTimeColumn(now), caller.subject);
    // No date of a cancelled series comes back when a closure is lifted.
    await this.bookings.giveUp(db, { bookingId: id });
    context.undoWith(RESTORE_BOOKINGS, { ids: meetings.map((each) => each.id) });
    const isOwn = meetings[0].booking.organizerId === caller.employeeId;
    const text = isOwn ? noticeMessages.cancelled : noticeMessages.cancelledByTeam;
    await this.notices.send(db, caller.employeeId, [{ about: meetings, text }]);
    return { ...(await this.bookings.showChanged(context, id, meetings)), status: 'cancelled' };
  }
}
