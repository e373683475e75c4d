import { z } from 'zod';
import type { Db } from '../db.js';
import type { Office, Room as RoomRow } from '../generated/prisma/client.js';

export type Room = RoomRow & { office: Office };

export interface Needs {
  people?: number;
  equipment: string[];
}

export const roomSchema = z.object({ id: z.string(), name: z.string() });
export const officeSchema = z.object({ code: z.string(), name: z.string(), timeZone: z.string() });

/** Best fit first: the fewest seats, then the least equipment, which leaves the scarce rooms to others. */
export async function allRooms(db: Db): Promise<Room[]> {
  const rooms = await db.room.findMany({
    where: { removedAt: null },
    include: { office: true },
    orderBy: [{ name: 'asc' }, { officeCode: 'asc' }],
  });
  return rooms.toSorted((a, b) => a.seats - b.seats || a.equipment.length - b.equipment.length);
}

export function suits(room: Room, { people = 1, equipment }: Needs): boolean {
  return room.seats >= people && equipment.every((item) => room.equipment.includes(item));
}

/** Ignores case, accents, spaces and punctuation. */
export function isOneOf(given: string, names: string[]): boolean {
  const plain = (text: string): string =>
    text
      .normalize('NFKD')
      .toLowerCase()
      .replaceAll(/[\p{M}\p{P}\s]/gu, '');
  return names.some((name) => plain(name) === plain(given));
}

export function isCalled(room: Room, given: string): boolean {
  return isOneOf(given, [room.id, room.name, ...room.aliases]);
}

export function isOfficeCalled(office: Office, given: string): boolean {
  return isOneOf(given, [office.code, office.name, ...office.aliases]);
}
