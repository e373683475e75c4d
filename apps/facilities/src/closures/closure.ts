import { type BlockDraft, facts, type Text } from '@atrium/mcp-kit';
import { z } from 'zod';
import { localTime } from '../bookings/booking-card.js';
import { messages as bookingMessages } from '../bookings/messages.js';
import type { Closure, Office, Room } from '../generated/prisma/client.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { isoPeriodOf, periodSchema, when } from '../rooms/period.js';
import { officeSchema, roomSchema } from '../rooms/room.js';
import { messages } from './messages.js';

export const closureSchema = z.object({
  id: z.string(),
  /** Null for every room of the office. */
  room: roomSchema.nullable(),
  office: officeSchema,
  ...periodSchema.shape,
  reason: z.string(),
});
export type ClosureResult = z.infer<typeof closureSchema>;

export const WITH_ROOM_AND_OFFICE = { room: true, office: true } as const;

export function asClosureResult(
  closure: Closure & { room: Room | null; office: Office },
  timeZone: string,
): ClosureResult {
  return { ...closure, ...isoPeriodOf(closure, timeZone) };
}

export function whatIsClosed({ room, office }: ClosureResult): Text {
  return room?.name ?? messages.allRooms({ office: office.name });
}

export function whatAndWhen(closure: ClosureResult): { what: Text; when: Text } {
  return { what: whatIsClosed(closure), when: when(closure) };
}

export function closureFacts(closure: ClosureResult): BlockDraft {
  return facts([
    [roomMessages.room(), whatIsClosed(closure)],
    [bookingMessages.when(), when(closure)],
    localTime(closure),
    [messages.reason(), closure.reason],
  ]);
}
