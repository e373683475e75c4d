import { type AnsweredPrompt, field, Prompt, Resource, type Text } from '@atrium/mcp-kit';
import { Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { officeField } from '../rooms/fields.js';
import { FURTHEST_DAYS, GRACE_MINUTES, isoPeriodOf, LONGEST_HOURS } from '../rooms/period.js';
import { allRooms, isOfficeCalled, type Room } from '../rooms/room.js';
import { listedRoomSchema } from '../setup/listed-room.js';
import { messages as usageMessages } from '../usage/messages.js';
import { messages } from './messages.js';

const ROOMS = { mimeType: 'application/json', permission: 'signed-in' } as const;
const weekInput = z.object({
  date: field.date(usageMessages.day(), 'Any day of the week, YYYY-MM-DD; by default today').optional(),
});

async function describe({ db, now }: Context, rooms: readonly Room[]): Promise<string> {
  const closures = await db.closure.findMany({
    where: { endsAt: { gt: toTimeColumn(now) } },
    orderBy: { startsAt: 'asc' },
  });
  const described = rooms.map((room) => ({
    ...listedRoomSchema.omit({ version: true }).parse(room),
    closures: closures
      .filter(({ roomId, officeCode }) => (roomId ? roomId === room.id : officeCode === room.officeCode))
      .map((closure) => ({ ...isoPeriodOf(closure, room.office.timeZone), reason: closure.reason })),
  }));
  return JSON.stringify({ rooms: described });
}

/** The server's MCP resources and prompts. */
@Injectable()
export class Documents {
  @Resource({
    ...ROOMS,
    name: 'facilities_rooms',
    uri: 'facilities://rooms',
    title: messages.rooms(),
    description: 'Every meeting room with its seats, equipment, opening hours, limits and coming closures.',
  })
  async rooms(_variables: object, context: Context): Promise<Text> {
    return describe(context, await allRooms(context.db));
  }

  @Resource({
    ...ROOMS,
    name: 'facilities_office_rooms',
    uri: 'facilities://rooms/{office}',
    variables: { office: officeField },
    title: messages.officeRooms(),
    description: 'The meeting rooms of the office with this code.',
  })
  async officeRooms({ office = '' }: Record<string, string>, context: Context): Promise<Text | undefined> {
    const rooms = (await allRooms(context.db)).filter((room) => isOfficeCalled(room.office, office));
    return rooms.length > 0 ? describe(context, rooms) : undefined;
  }

  @Resource({
    name: 'facilities_booking_rules',
    uri: 'facilities://booking-rules',
    title: messages.rulesTitle(),
    description: 'The rules that hold for every room booking.',
    mimeType: 'text/markdown',
    permission: 'signed-in',
  })
  rules(): Text {
    return messages.rules({ hours: LONGEST_HOURS, days: FURTHEST_DAYS, minutes: GRACE_MINUTES });
  }

  @Prompt({
    name: 'facilities_my_week',
    title: messages.myWeekTitle(),
    description: "Reviews the caller's room bookings for one week.",
    permission: 'signed-in',
    input: weekInput,
  })
  myWeek({ date }: z.output<typeof weekInput>, { now }: Context): AnsweredPrompt {
    const day = date ? Temporal.PlainDate.from(date) : now.toPlainDate();
    const monday = day.subtract({ days: day.dayOfWeek - 1 });
    const week = { from: monday.toString(), to: monday.add({ days: 6 }).toString() };
    return { text: messages.myWeek(week), reads: [{ tool: 'facilities_list_bookings', arguments: week }] };
  }
}
