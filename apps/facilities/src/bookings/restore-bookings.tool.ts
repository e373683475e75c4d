import { hasRole } from '@atrium/contracts';
import { defineTool, field, type InputOf, type OutputOf, Refusal, Tool } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { type Context, lockSchedule } from '../db.js';
import { Availability } from '../rooms/availability.js';
import { asResult, periodOf, when } from '../rooms/period.js';
import { bookingSchema, type Meeting } from './booking.js';
import { bookingActions, BOOKINGS_LISTED, bookingsTable } from './booking-card.js';
import { Bookings, notFound, RESTORE_BOOKINGS } from './bookings.js';
import { messages as bookingMessages } from './messages.js';
import { noticeMessages } from './notice-messages.js';
import { byBooking, Notices } from './notices.js';

const MOST_DATES = 5000;

const messages = defineMessages({
  title: { en: 'Book again', zh: '恢复预订', pl: 'Przywróć rezerwację' },
  propose: {
    en: 'Restore {count, plural, one {# booking} other {# bookings}}?',
    zh: '要恢复 {count} 个预订吗？',
    pl: 'Przywrócić {count, plural, one {# rezerwację} few {# rezerwacje} other {# rezerwacji}}?',
  },
  restored: {
    en: '{count, plural, one {# booking is} other {# bookings are}} restored.',
    zh: '已恢复 {count} 个预订。',
    pl: 'Przywrócono {count, plural, one {# rezerwację} few {# rezerwacje} other {# rezerwacji}}.',
  },
  gone: {
    en: '{room} is no longer free: {when}.',
    zh: '{room} 已不可用：{when}。',
    pl: 'Sala {room} nie jest już wolna: {when}.',
  },
  bookAnother: {
    en: 'Book another room or time.',
    zh: '请预订其他会议室或时间。',
    pl: 'Zarezerwuj inną salę lub termin.',
  },
});

export const restoredIds = (description: string): z.ZodArray<z.ZodString> =>
  field.custom('record', z.array(z.string().max(200)).min(1).max(MOST_DATES))(
    bookingMessages.booking(),
    description,
  );

const restoreBookings = defineTool({
  name: RESTORE_BOOKINGS,
  title: messages.title(),
  description: 'Restores what the caller cancelled, with its attendees, if the room is still free.',
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  input: z.object({ ids: restoredIds('From the result of the cancellation') }),
  output: z.object({ restored: z.number(), bookings: z.array(bookingSchema) }),
  present: ({ restored: count, bookings }, { preview }) => ({
    text: (preview ? messages.propose : messages.restored)({ count }),
    card: {
      title: messages.title(),
      blocks:
        bookings.length > 0
          ? [bookingsTable(bookings, { actions: preview ? undefined : (each) => bookingActions(each) })]
          : [],
    },
  }),
});

@Injectable()
export class RestoreBookings {
  constructor(
    private readonly bookings: Bookings,
    private readonly notices: Notices,
  ) {}

  @Tool(restoreBookings)
  async restore(
    { ids }: InputOf<typeof restoreBookings>,
    context: Context,
  ): Promise<OutputOf<typeof restoreBookings>> {
    const { db, caller, now } = context;
    await lockSchedule(db);
    const meetings = (await this.bookings.releasedBy(db, caller.subject, ids)).filter(
      ({ booking, endsAt }) =>
        endsAt > toTimeColumn(now) &&
        (booking.organizerId === caller.employeeId || hasRole(caller, 'facilities')),
    );
    if (meetings.length === 0) throw notFound();
    // One by one, since two cancelled bookings may have had the same room and time.
    for (const meeting of meetings) {
      await requireFree(context, meeting);
      await db.occurrence.update({
        where: { id: meeting.id },
        data: { releasedAt: null, releasedBy: null, revision: { increment: 1 } },
      });
    }
    for (const [{ booking }] of byBooking(meetings)) {
      // A series that was cut down to one date had become a single booking.
      if (booking.seriesZone || (await this.bookings.held(db, { bookingId: booking.id })).length < 2)
        continue;
      await db.booking.update({ where: { id: booking.id }, data: { seriesZone: caller.timeZone } });
    }
    const restored = await this.bookings.held(db, {
      id: { in: meetings.slice(0, BOOKINGS_LISTED).map(({ id }) => id) },
    });
    const notices = byBooking(meetings).map((about) => ({ about, text: noticeMessages.restored }));
    await this.notices.send(db, caller.employeeId, notices);
    return {
      restored: meetings.length,
      bookings: await this.bookings.show(context, restored),
    };
  }
}

async function requireFree(context: Context, meeting: Meeting): Promise<void> {
  const { room } = meeting;
  const period = periodOf(meeting, context.caller.timeZone);
  if (!room.removedAt && (await Availability.freeOf(context, [room], [period])).length > 0) return;
  throw new Refusal({
    code: 'room_taken',
    status: 409,
    reason: messages.gone({ room: room.name, when: when(asResult(period)) }),
    nextStep: messages.bookAnother(),
    alternatives: [
      {
        label: bookingMessages.bookRoom(),
        tool: 'facilities_find_rooms',
        arguments: { ...asResult(period), office: room.officeCode },
      },
    ],
  });
}
