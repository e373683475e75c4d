import { isUuid } from '@atrium/database';
import {
  button,
  defineTool,
  field,
  note,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  toTablePage,
} from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { BOOKINGS_LISTED, bookingsTable } from '../bookings/booking-card.js';
import { bookingSchema } from '../bookings/booking.js';
import { among, Bookings } from '../bookings/bookings.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import { Restorations } from '../bookings/restorations.js';
import { restoredIds } from '../bookings/restore-bookings.tool.js';
import { lockSchedule } from '../locks.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { overlapping, toMinute, when } from '../rooms/period.js';
import { listClosuresExamples, reopenRoomExamples } from './closure.examples.js';
import { asClosureResult, closureFacts, closureSchema, whatIsClosed, WITH_PLACE } from './closure.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const listClosures = defineTool({
  name: 'facilities_list_closures',
  title: messages.closures(),
  description: 'Lists the times at which rooms are closed: those that are not over, unless asked for all.',
  permission: ['facilities'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 40 },
  ...listClosuresExamples,
  input: z.object({
    past: field.flag(messages.includePast(), 'Also those that are over').optional(),
    ...tableInput(['start', 'office'], 'start'),
  }),
  output: z.object({ closures: z.array(closureSchema.extend({ over: z.boolean() })), ...pagingOutput }),
  async run(input, { db, caller, now }) {
    const window = tableWindow(input);
    const { contains, direction, skip, take } = window;
    const text = { contains, mode: 'insensitive' } as const;
    const found = await db.closure.findMany({
      where: {
        endsAt: input.past ? undefined : { gt: toTimeColumn(now) },
        OR: contains ? [{ reason: text }, { room: { name: text } }, { office: { name: text } }] : undefined,
      },
      include: WITH_PLACE,
      orderBy: [
        window.sortBy === 'office' ? { office: { name: direction } } : { startsAt: direction },
        { id: 'asc' },
      ],
      skip,
      take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const closures = rows.map((row) => ({
      ...asClosureResult(row, caller.timeZone),
      over: row.endsAt <= toTimeColumn(now),
    }));
    return { closures, nextCursor };
  },
  present: ({ closures, nextCursor }, { input }) => ({
    text: messages.listed({ count: closures.length }),
    card: {
      title: messages.closures(),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: bookingMessages.when(), sort: 'start' },
            { label: roomMessages.room() },
            { label: roomMessages.office(), sort: 'office' },
            { label: messages.reason() },
          ],
          rows: closures.map((closure) => ({
            cells: [when(closure), whatIsClosed(closure), closure.office.name, closure.reason],
            followUps: closure.over
              ? undefined
              : [button(messages.reopenRoom(), 'facilities_reopen_room', { id: closure.id })],
          })),
        },
      ],
      followUps: [
        button(messages.closeRoom(), 'facilities_close_room'),
        ...showMore('facilities_list_closures', input, nextCursor),
      ],
    },
  }),
});

export const reopenRoom = defineTool({
  name: 'facilities_reopen_room',
  title: messages.reopenRoom(),
  description:
    'Lifts a closure from now on. The bookings that it cancelled come back as far as their room is still free.',
  permission: ['facilities'],
  effect: 'change',
  atriumOnly: true,
  ...reopenRoomExamples,
  input: z.object({
    id: field.record(messages.closure(), 'From facilities_list_closures', { listedBy: listClosures.name }),
    restore: restoredIds('Ids of the only bookings to bring back; by default all').optional(),
  }),
  output: closureSchema.extend({ restoredCount: z.number(), restored: z.array(bookingSchema).optional() }),
  inject: { bookings: Bookings, restorations: Restorations },
  async run({ id, restore }, context, { bookings, restorations }) {
    const { db, caller } = context;
    const now = toTimeColumn(context.now);
    await lockSchedule(db);
    const closure =
      isUuid(id) && (await db.closure.findFirst({ where: { id, endsAt: { gt: now } }, include: WITH_PLACE }));
    if (!closure) {
      throw refuse.closureNotFound();
    }
    // The part that has passed stays on record. It ends on the minute, as a booking from "now" starts on one.
    const endsAt = toTimeColumn(toMinute(context.now));
    if (closure.startsAt < endsAt) await db.closure.update({ where: { id }, data: { endsAt } });
    else await db.closure.delete({ where: { id } });
    const result = asClosureResult(closure, caller.timeZone);
    const { restored } = await restorations.restoreFor(context, {
      evicted: true,
      ...overlapping(closure),
      ...(restore && among(restore)),
      room: { officeCode: closure.officeCode, id: closure.roomId ?? undefined },
    });
    const { start, end, reason } = result;
    context.undoWith('facilities_close_room', {
      room: closure.roomId,
      office: closure.officeCode,
      start,
      end,
      reason,
    });
    const listed = await bookings.show(context, restored.slice(0, BOOKINGS_LISTED));
    return { ...result, restoredCount: restored.length, restored: listed.length > 0 ? listed : undefined };
  },
  present(closure, { preview }) {
    const values = { what: whatIsClosed(closure), when: when(closure) };
    return {
      text: preview ? messages.proposeReopening(values) : messages.reopened(values),
      card: {
        title: messages.reopenRoom(),
        blocks: closure.restored
          ? [
              closureFacts(closure),
              note(messages.restoredToo({ count: closure.restoredCount })),
              bookingsTable(closure.restored),
            ]
          : [closureFacts(closure)],
      },
    };
  },
});
