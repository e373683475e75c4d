import { downloadPath } from '@atrium/contracts';
import { type BlockDraft, button, type FollowUpDraft, note, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { messages as roomMessages } from '../rooms/messages.js';
import { inZone, when, type WrittenPeriod } from '../rooms/period.js';
import { messages as seriesMessages } from '../series/messages.js';
import type { BookingResult, ChangedBooking } from './booking.js';
import { messages } from './messages.js';

export const BOOKING_FILE = 'booking';
const DATES_LISTED = 12;
/** Of the bookings that one step releases. The rest are only counted. */
export const BOOKINGS_LISTED = 50;

export function whenAll(first: WrittenPeriod, count: number): Message {
  return count > 1 ? seriesMessages.andLater({ when: when(first), count: count - 1 }) : when(first);
}

export function roomAndTime(booking: ChangedBooking): { room: string; when: Message } {
  return { room: booking.room.name, when: whenAll(booking, booking.occurrences.length) };
}

type Fact = [label: Text, value: Text | null];

/** Has no value where the office's time is the reader's. */
export function localTime(event: Pick<BookingResult, 'start' | 'end' | 'office'>): Fact {
  const local = inZone(event, event.office.timeZone);
  return [
    messages.localTime({ office: event.office.name }),
    local.start === event.start ? null : when(local),
  ];
}

export function facts(all: Fact[]): BlockDraft {
  return { type: 'facts', items: all.flatMap(([label, value]) => (value ? [{ label, value }] : [])) };
}

function datesTable(dates: WrittenPeriod[]): BlockDraft {
  const hidden = dates.length - DATES_LISTED;
  const rows = dates.map(when);
  // The last date stays in view, because it says when the series ends.
  if (hidden > 0) rows.splice(DATES_LISTED - 1, hidden, seriesMessages.more({ count: hidden }));
  return {
    type: 'table',
    columns: [{ label: seriesMessages.dates({ count: dates.length }) }],
    rows: rows.map((row) => ({ cells: [row] })),
  };
}

export function bookingBlocks(booking: ChangedBooking, before?: Text): BlockDraft[] {
  const { office, occurrences, attendees } = booking;
  const blocks = [
    facts([
      [roomMessages.room(), booking.room.name],
      [roomMessages.office(), office.name],
      [messages.when(), when(booking)],
      localTime(booking),
      [messages.before(), before ?? null],
      [messages.title(), booking.title],
      [roomMessages.people(), booking.people?.toString() ?? null],
      [messages.organizer(), booking.organizer],
      [messages.attendees(), attendees.length > 0 ? format.list(attendees) : null],
    ]),
  ];
  if (occurrences.length > 1) blocks.push(datesTable(occurrences));
  if (booking.seriesId && booking.seriesId !== booking.id) blocks.push(note(seriesMessages.oneDateOnly()));
  if (booking.private) blocks.push(note(messages.privateNote()));
  return blocks;
}

/** A preview has none, because its path holds the id. */
export function calendarFile({ id }: BookingResult, preview: boolean): BlockDraft[] {
  return preview
    ? []
    : [{ type: 'file', label: messages.addToCalendar(), path: downloadPath('facilities', BOOKING_FILE, id) }];
}

export function bookingActions(
  { id, seriesId, organizer }: BookingResult,
  isOwn = !organizer,
): FollowUpDraft[] {
  const change = (label: Message, target: string): FollowUpDraft => ({
    label,
    tool: 'facilities_move_booking',
    arguments: { id: target },
  });
  const cancel = (label: Message, target: string): FollowUpDraft => ({
    label,
    tool: 'facilities_cancel_booking',
    arguments: { id: target },
  });
  if (!seriesId) {
    const repeat = button(seriesMessages.makeSeries(), 'facilities_repeat_booking', { id });
    return [cancel(messages.cancel(), id), change(messages.change(), id), ...(isOwn ? [repeat] : [])];
  }
  const stop = button(seriesMessages.endHere(), 'facilities_stop_repeating', { id });
  const ofSeries = [
    cancel(seriesMessages.cancelSeries(), seriesId),
    change(seriesMessages.changeSeries(), seriesId),
  ];
  return id === seriesId
    ? ofSeries
    : [cancel(seriesMessages.cancelDate(), id), change(messages.change(), id), ...ofSeries, stop];
}

export function titleOf(booking: BookingResult): Text {
  return booking.title ?? (booking.private ? messages.private() : '');
}

/** The organisers are shown only if there is one other than the reader. */
export function bookingsTable<Row extends BookingResult>(
  bookings: Row[],
  {
    sortable = false,
    actions,
  }: { sortable?: boolean; actions?: (booking: Row) => FollowUpDraft[] | undefined } = {},
): BlockDraft {
  const hasOthers = bookings.some(({ organizer }) => organizer);
  return {
    type: 'table',
    columns: [
      { label: messages.when(), sort: sortable ? 'start' : undefined },
      { label: roomMessages.room(), sort: sortable ? 'room' : undefined },
      { label: messages.title() },
      ...(hasOthers ? [{ label: messages.organizer() }] : []),
    ],
    rows: bookings.map((booking) => ({
      cells: [
        when(booking),
        booking.room.name,
        titleOf(booking),
        ...(hasOthers ? [booking.organizer ?? ''] : []),
      ],
      followUps: actions?.(booking),
    })),
  };
}

export function releasedBlocks({
  released,
  bookings,
}: {
  released: number;
  bookings: BookingResult[];
}): BlockDraft[] {
  if (released === 0) return [];
  const rest: BlockDraft = note(messages.moreReleased({ count: released - bookings.length }));
  return [bookingsTable(bookings), ...(released > bookings.length ? [rest] : [])];
}
