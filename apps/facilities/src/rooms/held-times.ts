import type { Db } from '../db.js';
import { Prisma } from '../generated/prisma/client.js';
import type { Columns } from './period.js';
import type { Room } from './room.js';

/** Worded as the constraint against double bookings is, and fenced by OFFSET, so that its index serves. */
function meetingsIn(windows: Columns[], ignored: string[]): Prisma.Sql {
  const ranges = windows.map(({ startsAt, endsAt }) => `[${startsAt.toISOString()},${endsAt.toISOString()})`);
  return Prisma.sql`unnest(${ranges}::text[]::tstzrange[]) AS wanted, LATERAL (
    SELECT room_id, starts_at, ends_at FROM occurrences
    WHERE released_at IS NULL AND tstzrange(starts_at, ends_at) && wanted AND id <> ALL(${ignored}::uuid[])
    OFFSET 0) AS meetings`;
}

/** By room, the meetings that touch any of the windows, except those with an id in `ignored`. */
export async function heldTimes(
  db: Db,
  rooms: Room[],
  windows: Columns[],
  ignored: string[],
): Promise<Map<string, Columns[]>> {
  const meetings = await db.$queryRaw<(Columns & { roomId: string })[]>`
    SELECT room_id AS "roomId", starts_at AS "startsAt", ends_at AS "endsAt" FROM ${meetingsIn(windows, ignored)}
    WHERE room_id = ANY(string_to_array(${rooms.map(({ id }) => id).join()}, ',')::uuid[])`;
  return Map.groupBy(meetings, ({ roomId }) => roomId);
}

/** The ids of the rooms that have such a meeting. One string costs far less than a row for each. */
export async function heldRooms(db: Db, windows: Columns[], ignored: string[]): Promise<Set<string>> {
  const [held] = await db.$queryRaw<{ ids: string | null }[]>`
    SELECT string_agg(room_id::text, ',') AS ids FROM (SELECT DISTINCT room_id FROM ${meetingsIn(windows, ignored)}) AS rooms`;
  return new Set(held?.ids?.split(','));
}
