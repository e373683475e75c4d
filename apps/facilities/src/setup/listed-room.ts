import { type BlockDraft, facts, type Text } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { equipmentList } from '../rooms/equipment.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { describedRoomSchema, rulesOf } from '../rooms/room-rules.js';
import { officeSchema } from '../rooms/room.js';
import { messages } from './messages.js';

export const listedRoomSchema = describedRoomSchema.extend({
  office: officeSchema,
  aliases: z.array(z.string()),
  version: z.number(),
});
export type ListedRoom = z.infer<typeof listedRoomSchema>;

export function savedText({ name, office }: ListedRoom, preview: boolean): Text {
  return (preview ? messages.proposeSaving : messages.saved)({ room: name, office: office.name });
}

export function roomFacts(room: ListedRoom): BlockDraft {
  return facts([
    [roomMessages.room(), room.name],
    [messages.aliases(), room.aliases.length > 0 && format.list(room.aliases)],
    [roomMessages.office(), `${room.office.name} (${room.office.timeZone})`],
    [roomMessages.seats(), String(room.seats)],
    [roomMessages.equipment(), room.equipment.length > 0 && equipmentList(room.equipment)],
    [roomMessages.rules(), rulesOf(room)],
  ]);
}
