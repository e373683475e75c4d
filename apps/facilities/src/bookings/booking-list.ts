import { hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  type Absent,
  button,
  compact,
  field,
  type FollowUpDraft,
  note,
  pagingOutput,
  type Presentation,
  showMore,
  tableInput,
  tableWindow,
  toTablePage,
} from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { roomField } from '../rooms/fields.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { asColumns, daysFrom, when } from '../rooms/period.js';
import { refuse as roomRefusals } from '../rooms/refusals.js';
import { allRooms, roomsCalled } from '../rooms/room.js';
import { bookingActions, bookingsTable } from './booking-card.js';
import { bookingSchema, seenBy, WITH_DETAILS } from './booking.js';
import { Bookings, type Filter, involving } from './bookings.js';
import { messages } from './messages.js';

export const listInput = z.object({
  from: field
    .date(roomMessages.from(), 'The first day; by default from now on', { direction: 'future' })
    .optional(),
  to: field.date(roomMessages.to(), 'The last day', { direction: 'future', endOf: 'from' }).optional(),
  room: roomField('Only bookings of this room'),
  ...tableInput(['start', 'room'], 'start'),
});
type Input = z.output<typeof listInput>;

export const listOutput = z.object({
  bookings: z.array(bookingSchema.extend({ cancellable: z.boolean() })),
  ...pagingOutput,
});
type Page = z.output<typeof listOutput>;

export function presentList(
  { bookings, nextCursor }: Page,
  input: Input,
  { isOwn }: { isOwn: boolean },
): Presentation {
  const [first] = bookings;
  const title = isOwn ? messages.listBookings() : messages.bookings();
  const book = isOwn ? [button(messages.bookRoom(), 'facilities_book_room')] : [];
  if (!first) {
    const isFiltered = input.from ?? input.to ?? input.room ?? input.search ?? !isOwn;
    const text = isFiltered ? messages.noneMatch() : messages.noneUpcoming();
    return { text, card: { title, blocks: [note(text)], followUps: book } };
  }
  const buttons = (booking: Page['bookings'][number]): (FollowUpDraft | Absent)[] => [
    ...(booking.cancellable ? bookingActions(booking, isOwn && !booking.organizer) : []),
    isOwn && button(messages.details(), 'facilities_get_booking', { id: booking.id }),
  ];
  const more = showMore(
    isOwn ? 'facilities_list_bookings' : 'facilities_list_all_bookings',
    input,
    nextCursor,
  );
  return {
    text: messages.listed({
      count: bookings.length,
      more: nextCursor !== null,
      room: first.room.name,
      when: when(first),
    }),
    card: {
      title,
      blocks: [bookingsTable(bookings, buttons, { sortable: true })],
      followUps: [...more, ...book],
    },
  };
}

function during({ now }: Context, { from, to }: Input): Filter {
  const today = now.toPlainDate().toString();
  const { startsAt, endsAt } = asColumns(daysFrom(from ?? to ?? today, to ?? from ?? today, now.timeZoneId));
  const byDefault = to && to < today ? undefined : toTimeColumn(now);
  return { endsAt: { gt: from ? startsAt : byDefault }, startsAt: { lt: to ? endsAt : undefined } };
}

async function inRoom({ db }: Context, { room: name }: Input): Promise<Filter> {
  if (!name) return {};
  const ids = roomsCalled(await allRooms(db), name).map(({ id }) => id);
  if (ids.length > 0) return { roomId: { in: ids } };
  throw roomRefusals.unknownRoomFilter({ name });
}

@Injectable()
export class BookingList {
  constructor(
    private readonly bookings: Bookings,
    private readonly directory: Directory,
  ) {}

  async page(context: Context, whose: Filter, input: Input): Promise<Page> {
    const { db, caller, now } = context;
    const window = tableWindow(input);
    const { sortBy, direction, skip, take, contains } = window;
    const filters = [whose, during(context, input), await inRoom(context, input)];
    if (input.search) filters.push(await this.matching(context, input.search, contains));
    const order =
      sortBy === 'room'
        ? [{ room: { name: direction } }, { startsAt: 'asc' as const }]
        : [{ startsAt: direction }];
    const found = await db.occurrence.findMany({
      where: { releasedAt: null, AND: filters },
      include: WITH_DETAILS,
      orderBy: [...order, { id: 'asc' }],
      skip,
      take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const names = await this.bookings.names(db, rows);
    const bookings = rows.map((row) => ({
      ...seenBy(caller, row, names),
      cancellable:
        row.endsAt > toTimeColumn(now) &&
        (row.booking.organizerId === caller.employeeId || hasRole(caller, 'facilities')),
    }));
    return { bookings, nextCursor };
  }

  /** A search looks only at what its result would show, or it would give away a private booking. */
  private async matching({ db, caller }: Context, search: string, contains?: string): Promise<Filter> {
    const text = { contains, mode: 'insensitive' } as const;
    const organizers = (await this.directory.matching(db, search)).map(({ id }) => id);
    const readable = compact([
      { booking: { private: false } },
      caller.employeeId && involving(caller.employeeId),
    ]);
    return {
      OR: [
        { room: { name: text } },
        { OR: readable, booking: { OR: [{ title: text }, { organizerId: { in: organizers } }] } },
      ],
    };
  }
}
