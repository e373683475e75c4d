import type { Caller } from '@atrium/contracts';
import { button, compact, defineAgenda, type AgendaDraft } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { bookingActions } from '../bookings/booking-card.js';
import { type Meeting, seenBy } from '../bookings/booking.js';
import { Bookings } from '../bookings/bookings.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { originOf, withRoomAgain } from '../bookings/rebooking.js';
import { rebooking } from '../closures/evictions.js';
import { asColumns, isoPeriodOf, when } from '../rooms/period.js';
import { messages } from './messages.js';

/** In the reader's time. A private meeting keeps its title to itself. */
function summaryOf(meeting: Meeting, { timeZone }: Caller): Message {
  const { booking, room } = meeting;
  const { start, end } = isoPeriodOf(meeting, timeZone);
  const isOneDay = start.slice(0, 10) === end.slice(0, 10);
  const parts = compact([
    isOneDay ? `${format.time(start)}–${format.time(end)}` : when({ start, end }),
    room.office.timeZone === timeZone
      ? room.name
      : messages.roomIn({ room: room.name, office: room.office.name }),
    booking.private ? bookingMessages.private() : booking.title,
  ]);
  return (locale) => parts.map((part) => (typeof part === 'string' ? part : part(locale))).join(' · ');
}

function toAttend(meeting: Meeting, caller: Caller): AgendaDraft {
  const booking = seenBy(caller, meeting, new Map());
  const isOwn = meeting.booking.organizerId === caller.employeeId;
  // Those that concern this date alone. The details have the ones for a series.
  const [cancel, change] = isOwn ? bookingActions(booking) : [];
  return {
    id: booking.id,
    title: messages.meeting(),
    summary: summaryOf(meeting, caller),
    needs: 'presence',
    at: meeting.startsAt,
    buttons: [
      button(bookingMessages.details(), 'facilities_get_booking', { id: booking.id }),
      change,
      cancel,
    ],
  };
}

function toRebook(meeting: Meeting, caller: Caller): AgendaDraft {
  return {
    id: meeting.id,
    title: messages.roomLost(),
    summary: summaryOf(meeting, caller),
    needs: 'action',
    at: meeting.startsAt,
    buttons: [rebooking(meeting)],
  };
}

/** The meetings in what is left of the caller's day, and those of their own that have lost their room. */
export const meetingsAgenda = defineAgenda({
  name: 'facilities_list_meetings_agenda',
  inject: { bookings: Bookings },
  async load({ db, caller, employeeId, now }, { bookings }) {
    // Asked apart, or PostgreSQL goes through everyone's meetings of the day for this person's.
    const day = asColumns({ start: now, end: now.add({ days: 1 }).startOfDay() });
    const own = await db.$queryRaw<{ id: string }[]>`
      WITH own AS MATERIALIZED (
        SELECT id FROM bookings WHERE organizer_id = ${employeeId}::uuid OR attendee_ids @> ARRAY[${employeeId}::uuid])
      SELECT occurrences.id FROM own JOIN occurrences ON booking_id = own.id
      WHERE starts_at < ${day.endsAt} AND ends_at > ${day.startsAt}`;
    const today = { id: { in: own.map(({ id }) => id) } };
    const held = await bookings.held(db, today);
    const lost = await bookings.evicted(db, { ...today, booking: { organizerId: employeeId } });
    const rebooked = await withRoomAgain(db, lost);
    // A meeting that lost one room after another needs only one.
    const roomless = new Map(lost.map((meeting) => [originOf(meeting), meeting]));
    return [
      ...held.map((meeting) => toAttend(meeting, caller)),
      ...[...roomless].flatMap(([origin, meeting]) =>
        rebooked.has(origin) ? [] : toRebook(meeting, caller),
      ),
    ];
  },
});
