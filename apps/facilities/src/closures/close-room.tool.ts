import { defineTool, field, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { releasedBlocks } from '../bookings/booking-card.js';
import { releasedSchema } from '../bookings/booking.js';
import type { Context } from '../db.js';
import { holdSchedule, lockRooms } from '../locks.js';
import { officeField, roomField, timeFields } from '../rooms/fields.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { asColumns, overlapping, type Period, readPeriod, requireNotOver } from '../rooms/period.js';
import { RoomSearch } from '../rooms/room-search.js';
import { allRooms } from '../rooms/room.js';
import { closeRoomExamples } from './close-room.examples.js';
import {
  asClosureResult,
  closureFacts,
  closureSchema,
  whatAndWhen,
  WITH_ROOM_AND_OFFICE,
} from './closure.js';
import { Evictions } from './evictions.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const USUAL_DAYS = 31;

export const closeRoom = defineTool({
  name: 'facilities_close_room',
  title: messages.closeRoom(),
  description:
    'Closes a room, or every room of an office, for a time. The bookings in that time are listed and cancelled, and their people are notified.',
  permission: ['facilities'],
  effect: 'add',
  atriumOnly: true,
  ...closeRoomExamples,
  input: z.object({
    room: roomField('Leave it out to close the whole office'),
    office: officeField,
    start: timeFields.start,
    end: field.dateTime(roomMessages.end(), 'When it opens again', { direction: 'future', endOf: 'start' }),
    reason: field.text(messages.reason(), 'Shown to everyone who is affected'),
  }),
  output: closureSchema.extend(releasedSchema.shape),
  inject: { search: RoomSearch, evictions: Evictions },
  async run(input, context, { search, evictions }) {
    const { db, caller, now } = context;
    if (!input.room && !input.office) throw refuse.noRoomNamed({}, { missing: ['room'] });
    const period = readPeriod(context, input);
    requireNotOver(now, period);
    await holdSchedule(db);
    const { office, named } = await search.shortlist(context, input, (await search.site(context))?.office);
    const rooms = named
      ? [named]
      : (await allRooms(db)).filter(({ officeCode }) => officeCode === office.code);
    const roomIds = rooms.map(({ id }) => id);
    await lockRooms(db, roomIds);
    const times = asColumns(period);
    const place = { officeCode: office.code, roomId: named?.id ?? null };
    const duplicate = await db.closure.findFirst({
      where: { ...place, ...times },
      include: WITH_ROOM_AND_OFFICE,
    });
    if (duplicate) throw refuse.alreadyClosed(whatAndWhen(asClosureResult(duplicate, caller.timeZone)));
    warnOfUnusualDates(context, period);
    const closure = await db.closure.create({
      data: { ...place, reason: input.reason, ...times },
      include: WITH_ROOM_AND_OFFICE,
    });
    const affected = { room: { officeCode: office.code, id: named?.id }, ...overlapping(times) };
    const evicted = await evictions.evict(context, affected, input.reason);
    context.undoWith('facilities_reopen_room', { id: closure.id });
    return { ...asClosureResult(closure, caller.timeZone), ...evicted };
  },
  present(closure, { preview }) {
    const effect = (preview ? messages.willRelease : messages.didRelease)({ count: closure.released });
    const values = { ...whatAndWhen(closure), effect };
    return {
      text: preview ? messages.proposeClosing(values) : messages.closed(values),
      card: {
        title: preview ? messages.closeRoom() : messages.closedTitle(),
        blocks: [
          closureFacts(closure),
          note(effect, closure.released > 0 ? 'warning' : undefined),
          ...releasedBlocks(closure),
        ],
      },
    };
  },
});

function warnOfUnusualDates(context: Context, { start, end }: Period): void {
  const { days } = start.toPlainDate().until(end.toPlainDate());
  if (days > USUAL_DAYS) context.warn(messages.veryLong({ days }));
  const date = start.toPlainDate().toString();
  if (date < context.now.toPlainDate().toString())
    context.warn(messages.beganEarlier({ date: format.date(date) }));
}
