import { hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  type BlockDraft,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  readCursor,
  Refusal,
  showMore,
  Tool,
  toPage,
} from '@atrium/mcp-kit';
import { Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { roomField } from '../rooms/fields.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { when } from '../rooms/period.js';
import { allRooms, isCalled } from '../rooms/room.js';
import { bookingSchema, seenBy, WITH_DETAILS } from './booking.js';
import { messages } from './messages.js';

const NAME = 'facilities_list_bookings';
const listedSchema = bookingSchema.extend({ cancellable: z.boolean() });

function table(bookings: z.infer<typeof listedSchema>[], everyone = false): BlockDraft {
  const labels = [
    messages.when(),
    roomMessages.room(),
    messages.title(),
    ...(everyone ? [messages.organizer()] : []),
  ];
  return {
    type: 'table',
    columns: labels.map((label) => ({ label })),
    rows: bookings.map((booking) => ({
      cells: [
        when(booking),
        booking.room.name,
        booking.title ?? (booking.private ? messages.private() : ''),
        ...(everyone ? [booking.organizer ?? ''] : []),
      ],
      followUps: booking.cancellable
        ? [{ label: messages.cancel(), tool: 'facilities_cancel_booking', arguments: { id: booking.id } }]
        : undefined,
    })),
  };
}

const listBookings = defineTool({
  name: NAME,
  title: messages.listBookings(),
  description: "Lists the caller's room bookings, earliest first: the upcoming ones unless dates are given.",
  permission: 'signed-in',
  effect: 'read',
  examples: {
    en: [
      'Show my room bookings',
      'What rooms have I booked this week?',
      'List my reservations',
      'Do I have a room tomorrow?',
      'Which room did I reserve for Friday?',
      'My upcoming bookings',
      'When is my next room booking?',
      'Did my room reservation go through?',
      'Where is my meeting today?',
      'What did I book last month?',
      'Check my meeting room reservations for next week',
      'Have I already got Atlas booked?',
    ],
    zh: [
      '查看我的会议室预订',
      '我这周订了哪些会议室',
      '列出我的预约',
      '我明天有订会议室吗',
      '我周五订的是哪个房间',
      '我的预订记录',
      '我下一个会议室预订是什么时候',
      '我的会议室订上了吗',
      '我今天的会在哪个会议室开',
      '上个月我预定过哪些会议室',
      '查一下我下周已经约好的会议室',
    ],
    pl: [
      'Pokaż moje rezerwacje sal',
      'Jakie sale mam zarezerwowane w tym tygodniu?',
      'Lista moich rezerwacji',
      'Czy mam jutro salę?',
      'Którą salę zarezerwowałem na piątek?',
      'Moje nadchodzące rezerwacje',
      'Kiedy mam następną rezerwację sali?',
      'Czy moja rezerwacja salki się zapisała?',
      'W której sali mam dziś spotkanie?',
      'Co rezerwowałam w zeszłym miesiącu?',
      'Sprawdź moje rezerwacje na przyszły tydzień',
    ],
  },
  input: z.object({
    from: field
      .date(messages.from(), 'The first day; by default from now on', { direction: 'future' })
      .optional(),
    to: field.date(messages.to(), 'The last day', { direction: 'future', endOf: 'from' }).optional(),
    room: roomField('Only bookings of this room'),
    everyone: field.flag(messages.everyone(), "Everyone's bookings; for the facilities team only").optional(),
    ...pagingInput,
  }),
  output: z.object({ bookings: z.array(listedSchema), ...pagingOutput }),
  present({ bookings, nextCursor }, { input }) {
    const [first] = bookings;
    const title = input.everyone ? messages.bookings() : messages.listBookings();
    if (!first) {
      const isFiltered = input.from ?? input.to ?? input.room ?? input.everyone;
      const text = isFiltered ? messages.noneMatch() : messages.noneUpcoming();
      return { text, card: { title, blocks: [{ type: 'note', text }] } };
    }
    const more = String(nextCursor !== null);
    return {
      text: messages.listed({ count: bookings.length, more, room: first.room.name, when: when(first) }),
      card: {
        title,
        blocks: [table(bookings, input.everyone)],
        followUps: showMore(NAME, input, nextCursor),
      },
    };
  },
});

type Input = InputOf<typeof listBookings>;
type Filter = Prisma.OccurrenceWhereInput;

function whose(context: Context, { everyone }: Input): Filter {
  if (!everyone) return { booking: { organizerId: context.employeeId } };
  if (hasRole(context.caller, 'facilities')) return {};
  throw new Refusal({
    code: 'forbidden',
    status: 403,
    reason: messages.onlyFacilities(),
    nextStep: messages.listYourOwn(),
  });
}

function during({ now }: Context, { from, to }: Input): Filter {
  if (from && to && to < from) {
    throw new Refusal({
      code: 'end_before_start',
      reason: messages.backwardRange(),
      nextStep: messages.correctDates(),
    });
  }
  const midnight = (day: string, days = 0): Date =>
    toTimeColumn(Temporal.PlainDate.from(day).add({ days }).toZonedDateTime(now.timeZoneId));
  const looksBack = to !== undefined && to < now.toPlainDate().toString();
  const byDefault = looksBack ? undefined : toTimeColumn(now);
  return {
    endsAt: { gt: from ? midnight(from) : byDefault },
    startsAt: { lt: to ? midnight(to, 1) : undefined },
  };
}

async function inRoom({ db }: Context, { room: name }: Input): Promise<Filter> {
  if (!name) return {};
  const ids = (await allRooms(db)).filter((room) => isCalled(room, name)).map(({ id }) => id);
  if (ids.length > 0) return { roomId: { in: ids } };
  throw new Refusal({
    code: 'unknown_room',
    status: 404,
    reason: roomMessages.unknownRoom({ name }),
    nextStep: messages.listYourOwn(),
  });
}

function afterCursor({ cursor }: Input): Filter {
  const key = readCursor(cursor, z.tuple([z.iso.datetime(), z.guid()]));
  if (!key) return {};
  const [startsAt, id] = key;
  return { OR: [{ startsAt: { gt: startsAt } }, { startsAt, id: { gt: id } }] };
}

@Injectable()
export class ListBookings {
  constructor(private readonly directory: Directory) {}

  @Tool(listBookings)
  async list(input: Input, context: Context): Promise<OutputOf<typeof listBookings>> {
    const { db, caller, now } = context;
    const filters = [
      whose(context, input),
      during(context, input),
      await inRoom(context, input),
      afterCursor(input),
    ];
    const found = await db.occurrence.findMany({
      where: { releasedAt: null, AND: filters },
      include: WITH_DETAILS,
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      take: input.limit + 1,
    });
    const { rows, nextCursor } = toPage(found, input.limit, ({ startsAt, id }) => [startsAt, id]);
    const organizers = rows.map(({ booking }) => booking.organizerId);
    const names = input.everyone ? await this.directory.names(db, organizers) : undefined;
    const bookings = rows.map((row) => ({
      ...seenBy(caller, row, names),
      cancellable: row.endsAt > toTimeColumn(now),
    }));
    return { bookings, nextCursor };
  }
}
