import { defineTool, field, note, requireVersion, type Text } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { releasedBlocks } from '../bookings/booking-card.js';
import { Restorations } from '../bookings/restorations.js';
import { evictedSchema, Evictions } from '../closures/evictions.js';
import { messages as closureMessages } from '../closures/messages.js';
import type { Context } from '../db.js';
import { lockSchedule } from '../locks.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { type ListedRoom, listedRoomSchema, roomArguments, roomFacts } from './listed-room.js';
import { messages } from './messages.js';
import { roomDetails, roomIdField } from './room-fields.js';
import { getRoom, RoomRecords } from './room-records.js';
import { addRoomExamples, editRoomExamples, removeRoomExamples } from './room.examples.js';

function savedText({ name, office }: ListedRoom, preview: boolean): Text {
  return (preview ? messages.proposeSaving : messages.saved)({ room: name, office: office.name });
}

export const addRoom = defineTool({
  name: 'facilities_add_room',
  title: messages.addRoom(),
  description: 'Adds a meeting room to an office.',
  permission: ['facilities'],
  effect: 'add',
  atriumOnly: true,
  ...addRoomExamples,
  input: z.object({
    office: field.text(roomMessages.office(), 'Its name or code'),
    ...roomDetails.shape,
    timeZone: field
      .text(messages.timeZone(), 'An IANA zone; only for an office that has no rooms or people yet')
      .optional(),
  }),
  output: listedRoomSchema,
  inject: { records: RoomRecords, restorations: Restorations },
  async run(input, context, { records, restorations }) {
    const { db } = context;
    await lockSchedule(db);
    const room = await records.save(db, await records.office(db, input.office, input.timeZone), input);
    await restorations.refill(context, [room.id]);
    context.undoWith(removeRoom.name, { id: room.id });
    return room;
  },
  present: (room, { preview }) => ({
    text: savedText(room, preview),
    card: { title: messages.addRoom(), blocks: [roomFacts(room)] },
  }),
});

export const editRoom = defineTool({
  name: 'facilities_edit_room',
  title: messages.editRoom(),
  description: "Changes a room's name, seats, equipment, opening hours or limits. Its bookings stay.",
  permission: ['facilities'],
  effect: 'change',
  atriumOnly: true,
  ...editRoomExamples,
  input: z.object({ id: roomIdField, version: field.version(), ...roomDetails.shape, clear: field.clear() }),
  output: listedRoomSchema,
  async stored({ id }, { db }: Context) {
    await lockSchedule(db);
    return id ? roomArguments(await getRoom(db, id)) : undefined;
  },
  inject: { records: RoomRecords },
  async run(input, context, { records }) {
    const { db, now } = context;
    await lockSchedule(db);
    const room = await getRoom(db, input.id);
    requireVersion(input.version, room.version);
    const count = await db.occurrence.count({
      where: {
        roomId: room.id,
        releasedAt: null,
        endsAt: { gt: toTimeColumn(now) },
        booking: { people: { gt: input.seats, lte: room.seats } },
      },
    });
    if (count > 0) context.warn(messages.tooFewSeats({ count }));
    return records.save(db, room.office, input, room.id);
  },
  present: (room, { preview }) => ({
    text: savedText(room, preview),
    card: {
      title: messages.editRoom(),
      blocks: [roomFacts(room), note(messages.bookingsStay())],
    },
  }),
});

export const removeRoom = defineTool({
  name: 'facilities_remove_room',
  title: messages.removeRoom(),
  description:
    'Removes a room. Its upcoming bookings are listed and cancelled, and their people are notified.',
  permission: ['facilities'],
  effect: 'change',
  atriumOnly: true,
  ...removeRoomExamples,
  input: z.object({ id: roomIdField }),
  output: listedRoomSchema.extend(evictedSchema.shape),
  inject: { evictions: Evictions },
  async run({ id }, context, { evictions }) {
    const { db, now } = context;
    await lockSchedule(db);
    const room = await getRoom(db, id);
    await db.room.update({ where: { id }, data: { removedAt: toTimeColumn(now) } });
    const { id: _id, version: _version, ...details } = roomArguments(room);
    context.undoWith(addRoom.name, { ...details, office: room.officeCode });
    return { ...room, ...(await evictions.evict(context, { roomId: id }, messages.removedReason())) };
  },
  present(room, { preview }) {
    const effect = (preview ? closureMessages.willRelease : closureMessages.didRelease)({
      count: room.released,
    });
    return {
      text: (preview ? messages.proposeRemoving : messages.removed)({ room: room.name, effect }),
      card: {
        title: messages.removeRoom(),
        blocks: [roomFacts(room), note(effect, 'warning'), ...releasedBlocks(room)],
      },
    };
  },
});
