import { type BlockDraft, defineTool, field, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { titleOf } from '../bookings/booking-card.js';
import { bookingSchema } from '../bookings/booking.js';
import { Bookings } from '../bookings/bookings.js';
import { asClosureResult, closureSchema, WITH_PLACE } from '../closures/closure.js';
import { officeField } from '../rooms/fields.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { asColumns, daysFrom, inZone, overlapping, type WrittenPeriod } from '../rooms/period.js';
import { RoomSearch } from '../rooms/room-search.js';
import { officeSchema, roomSchema } from '../rooms/room.js';
import { messages } from './messages.js';
import { noRoomsYet } from './no-rooms.js';
import { getTimelineExamples } from './timeline.examples.js';
import { FIRST_HOUR, hourLabel, hoursFrom, LAST_HOUR } from './working-hours.js';

/** Its times are the office's, whoever asks. */
const daySchema = z.object({
  office: officeSchema.nullable(),
  date: z.string(),
  rooms: z.array(roomSchema),
  bookings: z.array(bookingSchema),
  closures: z.array(closureSchema),
});

function chart({ date, rooms, bookings, closures }: z.infer<typeof daySchema>): BlockDraft {
  const hourOf = (time: string): number => {
    if (!time.startsWith(date)) return time < date ? 0 : 24;
    return Number(time.slice(11, 13)) + Number(time.slice(14, 16)) / 60;
  };
  // The axis grows to hold every booking, and any closure that would not show at all.
  const ends = (periods: WrittenPeriod[]): number[] =>
    periods.flatMap(({ start, end }) => [start, end]).map(hourOf);
  const spanned = [
    ...ends(bookings),
    ...ends(closures.filter(({ start, end }) => hourOf(start) >= LAST_HOUR || hourOf(end) <= FIRST_HOUR)),
  ];
  const first = Math.floor(Math.min(FIRST_HOUR, ...spanned));
  const last = Math.ceil(Math.max(LAST_HOUR, ...spanned));
  const span = (
    { start, end }: WrittenPeriod,
    words: Text[],
  ): { start: number; end: number; text: Message } => {
    const isWithinDay = start.startsWith(date) && end.startsWith(date);
    const time = isWithinDay ? `${format.time(start)}–${format.time(end)}` : format.times(start, end);
    return {
      start: Math.max(hourOf(start), first) - first,
      end: Math.min(hourOf(end), last) - first,
      text: (locale) =>
        [time, ...words]
          .map((word) => (typeof word === 'string' ? word : word(locale)))
          .filter(Boolean)
          .join(' · '),
    };
  };
  const inRoom = Map.groupBy(bookings, ({ room }) => room.id);
  return {
    type: 'timeline',
    label: roomMessages.room(),
    steps: hoursFrom(first, last).map(hourLabel),
    rows: rooms.map(({ id, name }) => ({
      label: name,
      spans: [
        ...closures
          .filter(({ room }) => !room || room.id === id)
          .map((closure) => ({
            ...span(closure, [messages.closed({ reason: closure.reason })]),
            tone: 'danger' as const,
          })),
        ...(inRoom.get(id) ?? []).map((booking) => ({
          ...span(booking, [titleOf(booking), booking.organizer ?? '']),
          tone: booking.private ? ('neutral' as const) : ('info' as const),
        })),
      ],
    })),
  };
}

export const getTimeline = defineTool({
  name: 'facilities_get_timeline',
  title: messages.timeline(),
  description: "Shows one day of an office's rooms, with their bookings and closures, in the office's time.",
  permission: ['facilities'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 10 },
  ...getTimelineExamples,
  input: z.object({ date: field.date(messages.day(), 'By default today').optional(), office: officeField }),
  output: daySchema,
  inject: { search: RoomSearch, bookings: Bookings },
  async run(input, context, { search, bookings }) {
    const { db, now } = context;
    const site = await search.site(context, input.office);
    const timeZone = site?.office.timeZone ?? now.timeZoneId;
    const date = input.date ?? now.withTimeZone(timeZone).toPlainDate().toString();
    if (!site) return { office: null, date, rooms: [], bookings: [], closures: [] };

    const thatDay = overlapping(asColumns(daysFrom(date, date, timeZone)));
    const meetings = await bookings.held(db, {
      roomId: { in: site.rooms.map(({ id }) => id) },
      ...thatDay,
    });
    const closures = await db.closure.findMany({
      where: { officeCode: site.office.code, ...thatDay },
      include: WITH_PLACE,
    });
    return {
      ...site,
      date,
      bookings: (await bookings.show(context, meetings)).map((booking) => ({
        ...booking,
        ...inZone(booking, timeZone),
      })),
      closures: closures.map((closure) => asClosureResult(closure, timeZone)),
    };
  },
  present(day) {
    if (!day.office) return noRoomsYet(messages.timeline());
    const [office, date] = [day.office.name, format.date(day.date)];
    return {
      text: messages.dayIn({ office, date, count: day.bookings.length }),
      card: {
        title: messages.timeline(),
        subtitle: messages.inOffice({ office, days: date }),
        blocks: [chart(day)],
      },
    };
  },
});
