import type { Caller } from '@atrium/contracts';
import type { BlockDraft, Text } from '@atrium/mcp-kit';
import { fromTimeColumn } from '@atrium/time';
import { z } from 'zod';
import type { Booking, Occurrence } from '../generated/prisma/client.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { asResult, inZone, when, type WrittenPeriod } from '../rooms/period.js';
import { officeSchema, type Room, roomSchema } from '../rooms/room.js';
import { messages } from './messages.js';

export const bookingSchema = z.object({
  id: z.string(),
  room: roomSchema,
  office: officeSchema,
  start: z.string(),
  end: z.string(),
  title: z.string().nullable(),
  private: z.boolean(),
  people: z.number().nullable(),
  /** Named on someone else's booking, unless it is private. */
  organizer: z.string().nullable(),
});
export type BookingResult = z.infer<typeof bookingSchema>;

export const WITH_DETAILS = { booking: true, room: { include: { office: true } } } as const;
type Detailed = Pick<Occurrence, 'startsAt' | 'endsAt'> & { booking: Booking; room: Room };

/** Every booking leaves the server through here, so that a private one shows others only its room and time. */
export function seenBy(
  { employeeId, timeZone }: Caller,
  { booking, room, startsAt, endsAt }: Detailed,
  names?: Map<string, string>,
): BookingResult {
  const isOwn = booking.organizerId === employeeId;
  const isOpen = isOwn || !booking.private;
  return {
    id: booking.id,
    room,
    office: room.office,
    ...asResult({ start: fromTimeColumn(startsAt, timeZone), end: fromTimeColumn(endsAt, timeZone) }),
    title: isOpen ? booking.title : null,
    private: booking.private,
    people: isOpen ? booking.people : null,
    organizer: (isOpen && !isOwn && names?.get(booking.organizerId)) || null,
  };
}

export function bookingBlocks(booking: BookingResult): BlockDraft[] {
  const { office } = booking;
  const local: WrittenPeriod = inZone(booking, office.timeZone);
  const facts: [label: Text, value: Text | null][] = [
    [roomMessages.room(), booking.room.name],
    [roomMessages.office(), office.name],
    [messages.when(), when(booking)],
    [messages.localTime({ office: office.name }), local.start === booking.start ? null : when(local)],
    [messages.title(), booking.title],
    [roomMessages.people(), booking.people?.toString() ?? null],
    [messages.organizer(), booking.organizer],
  ];
  const items = facts.flatMap(([label, value]) => (value ? [{ label, value }] : []));
  const notes: BlockDraft[] = booking.private ? [{ type: 'note', text: messages.privateNote() }] : [];
  return [{ type: 'facts', items }, ...notes];
}
