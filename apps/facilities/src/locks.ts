import { hasRole } from '@atrium/contracts';
import type { Context, Db } from './db.js';
import type { Prisma } from './generated/prisma/client.js';

// A constraint keeps bookings apart, but only taking turns keeps one out of a closure that is being added.
// Each lock is held to the end of the transaction. They are taken in this order: the schedule, organisers by id, rooms by id.

/** Alone, for the rare changes that may reach any booking: to the rooms themselves, to who works here, and a reopening. */
export async function lockSchedule(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('facilities.schedule'))`;
}

/** For every other change. Any number of them work at once, but only one on the bookings of each of these organisers. */
export async function holdSchedule(db: Db, organizerIds: string[] = []): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext('facilities.schedule'))`;
  for (const id of organizerIds.toSorted())
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('facilities.organizer'), hashtext(${id}))`;
}

/** All that the transaction will need, at once. */
export async function lockRooms(db: Db, ids: string[]): Promise<void> {
  await db.$executeRaw`SELECT FROM rooms WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** For a room that may turn out to be taken. It is then let go, so that the next can be tried with no other held. */
export async function lockRoomIf(db: Db, id: string, isFree: () => Promise<boolean>): Promise<boolean> {
  await db.$executeRaw`SAVEPOINT room`;
  await lockRooms(db, [id]);
  if (await isFree()) return true;
  await db.$executeRaw`ROLLBACK TO SAVEPOINT room`;
  return false;
}

/** The organisers and the rooms of those of these dates that the caller may change, and the rooms to which they may move. */
export async function lockDates(
  { db, caller }: Context,
  dates: Prisma.OccurrenceWhereInput,
  moreRoomIds: () => Promise<string[]> = () => Promise.resolve([]),
): Promise<void> {
  const theirs = hasRole(caller, 'facilities')
    ? await db.occurrence.findMany({ where: dates, select: { booking: { select: { organizerId: true } } } })
    : [];
  const organizerIds = [
    ...new Set([caller.employeeId ?? [], theirs.map(({ booking }) => booking.organizerId)].flat()),
  ];
  await holdSchedule(db, organizerIds);
  const rooms = await db.occurrence.groupBy({
    by: ['roomId'],
    where: { AND: dates, booking: { organizerId: { in: organizerIds } } },
  });
  await lockRooms(db, [...rooms.map(({ roomId }) => roomId), ...(await moreRoomIds())]);
}
