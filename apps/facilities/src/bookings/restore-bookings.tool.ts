import { hasRole } from '@atrium/contracts';
import { button, defineTool, field, Refusal } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { z } from 'zod';
import type { Context } from '../db.js';
import { lockDates } from '../locks.js';
import { asResult, periodOf, when } from '../rooms/period.js';
import { bookingActions, BOOKINGS_LISTED, bookingsTable } from './booking-card.js';
import { bookingSchema, type Meeting } from './booking.js';
import { among, Bookings, notFound, RESTORE_BOOKINGS } from './bookings.js';
import { messages as bookingMessages } from './messages.js';
import { Restorations } from './restorations.js';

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

export const restoreBookings = defineTool({
  name: RESTORE_BOOKINGS,
  title: messages.title(),
  description: 'Restores what the caller cancelled, with its attendees, as far as the room is still free.',
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  input: z.object({ ids: restoredIds('From the result of the cancellation') }),
  output: z.object({ restored: z.number(), bookings: z.array(bookingSchema) }),
  inject: { bookings: Bookings, restorations: Restorations },
  async run({ ids }, context, { bookings, restorations }) {
    const { db, caller } = context;
    await lockDates(context, among(ids));
    const { restored, lost } = await restorations.restoreFor(context, {
      ...among(ids),
      releasedBy: caller.subject,
      booking: hasRole(caller, 'facilities') ? undefined : { organizerId: context.employeeId },
    });
    if (restored.length === 0) throw lost[0] ? noLongerFree(context, lost[0].meeting) : notFound();
    const listed = await bookings.held(db, {
      id: { in: restored.slice(0, BOOKINGS_LISTED).map(({ id }) => id) },
    });
    return { restored: restored.length, bookings: await bookings.show(context, listed) };
  },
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

function noLongerFree({ caller }: Context, meeting: Meeting): Refusal {
  const { room } = meeting;
  const period = asResult(periodOf(meeting, caller.timeZone));
  return new Refusal({
    code: 'room_taken',
    status: 409,
    reason: messages.gone({ room: room.name, when: when(period) }),
    nextStep: messages.bookAnother(),
    alternatives: [
      button(bookingMessages.bookRoom(), 'facilities_find_rooms', { ...period, office: room.officeCode }),
    ],
  });
}
