import type { Arguments } from '@atrium/contracts';
import type { BlockDraft } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { facts } from '../bookings/booking-card.js';
import { equipmentLabels, KNOWN_EQUIPMENT } from '../rooms/equipment.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { officeSchema } from '../rooms/room.js';
import { describedRoomSchema, rulesOf } from '../rooms/room-rules.js';
import { messages } from './messages.js';

export const listedRoomSchema = describedRoomSchema.extend({
  office: officeSchema,
  aliases: z.array(z.string()),
  version: z.number(),
});
export type ListedRoom = z.infer<typeof listedRoomSchema>;

/** As the form that edits it takes it. */
export function roomArguments(room: ListedRoom): Arguments {
  const { office: _office, equipment, version, ...details } = listedRoomSchema.parse(room);
  const isKnown = (item: string): boolean => KNOWN_EQUIPMENT.some(({ value }) => value === item);
  return {
    ...details,
    equipment: equipment.filter(isKnown),
    otherEquipment: equipment.filter((item) => !isKnown(item)),
    version: String(version),
  };
}

export function roomFacts(room: ListedRoom): BlockDraft {
  return facts([
    [roomMessages.room(), room.name],
    [messages.aliases(), room.aliases.length > 0 ? format.list(room.aliases) : null],
    [roomMessages.office(), `${room.office.name} (${room.office.timeZone})`],
    [roomMessages.seats(), String(room.seats)],
    [
      roomMessages.equipment(),
      room.equipment.length > 0 ? format.list(equipmentLabels(room.equipment)) : null,
    ],
    [roomMessages.rules(), rulesOf(room)],
  ]);
}
