import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  requireVersion,
  type Text,
  Tool,
} from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { releasedBlocks } from '../bookings/booking-card.js';
import { evictedSchema, Evictions } from '../closures/evictions.js';
import { messages as closureMessages } from '../closures/messages.js';
import { type Context, lockSchedule } from '../db.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { type ListedRoom, listedRoomSchema, roomFacts } from './listed-room.js';
import { messages } from './messages.js';
import { roomDetails, roomIdField } from './room-fields.js';
import { RoomRecords } from './room-records.js';

function savedText({ name, office }: ListedRoom, preview: boolean): Text {
  return (preview ? messages.proposeSaving : messages.saved)({ room: name, office: office.name });
}

const addRoom = defineTool({
  name: 'facilities_add_room',
  title: messages.addRoom(),
  description: 'Adds a meeting room to an office.',
  permission: ['facilities'],
  effect: 'add',
  consoleOnly: true,
  input: z.object({
    office: field.text(roomMessages.office(), 'Its name or code'),
    ...roomDetails.shape,
    timeZone: field
      .text(messages.timeZone(), 'An IANA zone; only for an office that has no rooms or people yet')
      .optional(),
  }),
  output: listedRoomSchema,
  present: (room, { preview }) => ({
    text: savedText(room, preview),
    card: { title: messages.addRoom(), blocks: [roomFacts(room)] },
  }),
});

const editRoom = defineTool({
  name: 'facilities_edit_room',
  title: messages.editRoom(),
  description: "Replaces all of a room's details: what is left out is cleared. Its bookings stay.",
  permission: ['facilities'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({ id: roomIdField, version: field.version(), ...roomDetails.shape }),
  output: listedRoomSchema,
  present: (room, { preview }) => ({
    text: savedText(room, preview),
    card: {
      title: messages.editRoom(),
      blocks: [roomFacts(room), { type: 'note', text: messages.bookingsStay() }],
    },
  }),
});

const removeRoom = defineTool({
  name: 'facilities_remove_room',
  title: messages.removeRoom(),
  description:
    'Removes a room. Its upcoming bookings are listed and cancelled, and their people are notified.',
  permission: ['facilities'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({ id: roomIdField }),
  output: listedRoomSchema.extend(evictedSchema.shape),
  present(room, { preview }) {
    const effect = (preview ? closureMessages.willRelease : closureMessages.didRelease)({
      count: room.released,
    });
    return {
      text: (preview ? messages.proposeRemoving : messages.removed)({ room: room.name, effect }),
      card: {
        title: messages.removeRoom(),
        blocks: [roomFacts(room), { type: 'note', text: effect, tone: 'warning' }, ...releasedBlocks(room)],
      },
    };
  },
});

@Injectable()
export class RoomTools {
  constructor(
    private readonly records: RoomRecords,
    private readonly evictions: Evictions,
  ) {}

  @Tool(addRoom)
  async add(input: InputOf<typeof addRoom>, { db }: Context): Promise<ListedRoom> {
    await lockSchedule(db);
    return this.records.save(db, await this.records.office(db, input.office, input.timeZone), input);
  }

  @Tool(editRoom)
  async edit(input: InputOf<typeof editRoom>, { db }: Context): Promise<ListedRoom> {
    await lockSchedule(db);
    const room = await this.records.get(db, input.id);
    requireVersion(input.version, room.version);
    return this.records.save(db, room.office, input, room.id);
  }

  @Tool(removeRoom)
  async remove({ id }: InputOf<typeof removeRoom>, context: Context): Promise<OutputOf<typeof removeRoom>> {
    const { db, now } = context;
    await lockSchedule(db);
    const room = await this.records.get(db, id);
    await db.room.update({ where: { id }, data: { removedAt: toTimeColumn(now) } });
    return { ...room, ...(await this.evictions.evict(context, { roomId: id }, messages.removedReason())) };
  }
}
