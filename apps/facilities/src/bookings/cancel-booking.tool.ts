import { hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { defineTool, field, type InputOf, type OutputOf, Refusal, Tool } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { when } from '../rooms/period.js';
import { bookingBlocks, bookingSchema, seenBy, WITH_DETAILS } from './booking.js';
import { messages } from './messages.js';

const cancelBooking = defineTool({
  name: 'facilities_cancel_booking',
  title: messages.cancelBooking(),
  description:
    "Cancels one of the caller's room bookings and frees the room. The facilities team may cancel anyone's.",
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
  input: z.object({
    id: field.record(messages.booking(), 'From facilities_list_bookings', {
      listedBy: 'facilities_list_bookings',
    }),
  }),
  output: bookingSchema.extend({ status: z.string() }),
  present(booking, { preview }) {
    const values = { room: booking.room.name, when: when(booking) };
    return {
      text: preview ? messages.proposeCancelling(values) : messages.cancelled(values),
      card: {
        title: preview ? messages.cancelBooking() : messages.cancelledTitle(),
        blocks: bookingBlocks(booking),
      },
    };
  },
});

function refusal(code: string, status: 404 | 409, reason: Message): Refusal {
  return new Refusal({ code, status, reason, nextStep: messages.pickFromList() });
}

@Injectable()
export class CancelBooking {
  constructor(private readonly directory: Directory) {}

  @Tool(cancelBooking)
  async cancel(
    { id }: InputOf<typeof cancelBooking>,
    context: Context,
  ): Promise<OutputOf<typeof cancelBooking>> {
    const { db, caller } = context;
    const now = toTimeColumn(context.now);
    const allowed = hasRole(caller, 'facilities') ? {} : { organizerId: context.employeeId };
    const occurrences = z.guid().safeParse(id).success
      ? await db.occurrence.findMany({
          where: { booking: { id, ...allowed } },
          include: WITH_DETAILS,
          orderBy: { startsAt: 'asc' },
        })
      : [];
    if (occurrences.length === 0) throw refusal('booking_not_found', 404, messages.notFound());

    const held = occurrences.filter(({ releasedAt }) => !releasedAt);
    const next = held.find(({ endsAt }) => endsAt > now);
    if (held.length > 0 && !next) throw refusal('booking_over', 409, messages.alreadyOver());

    const { count } = await db.occurrence.updateMany({
      where: { bookingId: id, releasedAt: null, endsAt: { gt: now } },
      data: { releasedAt: now, releasedBy: caller.subject },
    });
    if (!next || count === 0) throw refusal('already_cancelled', 409, messages.alreadyCancelled());
    const names = await this.directory.names(db, [next.booking.organizerId]);
    return { ...seenBy(caller, next, names), status: 'cancelled' };
  }
}
