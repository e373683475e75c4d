import { isUuid } from '@atrium/database';
import { defineTool, field, note } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { bookingsTable } from '../bookings/booking-card.js';
import { bookingSchema } from '../bookings/booking.js';
import { among, Bookings, BOOKINGS_LISTED } from '../bookings/bookings.js';
import { bookingsField } from '../bookings/fields.js';
import { Restorations } from '../bookings/restorations.js';
import { lockSchedule } from '../locks.js';
import { overlapping, toMinute } from '../rooms/period.js';
import { reopenRoomExamples } from './closure.examples.js';
import {
  asClosureResult,
  closureFacts,
  closureSchema,
  whatAndWhen,
  WITH_ROOM_AND_OFFICE,
} from './closure.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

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
    id: field.record(messages.closure(), 'From facilities_list_closures', {
      listedBy: 'facilities_list_closures',
    }),
    restore: bookingsField('Ids of the only bookings to bring back; by default all').optional(),
  }),
  output: closureSchema.extend({ restoredCount: z.number(), restored: z.array(bookingSchema).optional() }),
  inject: { bookings: Bookings, restorations: Restorations },
  async run({ id, restore }, context, { bookings, restorations }) {
    const { db, caller } = context;
    const now = toTimeColumn(context.now);
    await lockSchedule(db);
    const closure =
      isUuid(id) &&
      (await db.closure.findFirst({ where: { id, endsAt: { gt: now } }, include: WITH_ROOM_AND_OFFICE }));
    if (!closure) throw refuse.closureNotFound();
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
    const { roomId: room, officeCode: office } = closure;
    context.undoWith('facilities_close_room', { room, office, start, end, reason });
    const listed = await bookings.show(context, restored.slice(0, BOOKINGS_LISTED));
    return { ...result, restoredCount: restored.length, restored: listed.length > 0 ? listed : undefined };
  },
  present(closure, { preview }) {
    const { restored, restoredCount: count } = closure;
    const blocks = [closureFacts(closure)];
    if (restored) blocks.push(note(messages.restoredToo({ count })), bookingsTable(restored));
    return {
      text: (preview ? messages.proposeReopening : messages.reopened)(whatAndWhen(closure)),
      card: { title: messages.reopenRoom(), blocks },
    };
  },
});
