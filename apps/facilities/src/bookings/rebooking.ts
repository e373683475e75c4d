import { isUuid } from '@atrium/database';
import type { Context, Db } from '../db.js';
import { isoPeriodOf, when } from '../rooms/period.js';
import { type Meeting, WITH_DETAILS } from './booking.js';
import { refuse } from './refusals.js';

/** A meeting that loses one room after another is known by the date that it had first. */
export const originOf = ({ id, replacesId }: Meeting): string => replacesId ?? id;

/** The origins of those of these meetings that hold a room again. */
export async function withRoomAgain(db: Db, meetings: Meeting[]): Promise<Set<string>> {
  if (meetings.length === 0) return new Set();
  const origins = meetings.map(originOf);
  const held = await db.$queryRaw<{ origin: string }[]>`
    SELECT coalesce(replaces_id, id) AS origin FROM occurrences
    WHERE released_at IS NULL AND (id = ANY(${origins}::uuid[]) OR replaces_id = ANY(${origins}::uuid[]))`;
  return new Set(held.map(({ origin }) => origin));
}

/** Those of these evicted dates that still need a room. A meeting that lost one room after another needs only one. */
export async function stillRoomless(db: Db, lost: Meeting[]): Promise<Meeting[]> {
  const rebooked = await withRoomAgain(db, lost);
  const byOrigin = new Map(lost.map((meeting) => [originOf(meeting), meeting]));
  return [...byOrigin].flatMap(([origin, meeting]) => (rebooked.has(origin) ? [] : meeting));
}

/** What a booking in the place of one of the caller's dates must point to. It refuses a second one. */
export async function replacedBy({ db, caller, employeeId }: Context, id: string): Promise<string> {
  const where = { id, booking: { organizerId: employeeId } };
  const meeting = isUuid(id) && (await db.occurrence.findFirst({ where, include: WITH_DETAILS }));
  if (!meeting) throw refuse.notFound();
  const origin = originOf(meeting);
  const held = await db.occurrence.findFirst({
    where: { releasedAt: null, OR: [{ id: origin }, { replacesId: origin }] },
    include: WITH_DETAILS,
  });
  if (!held) return origin;
  throw refuse.alreadyRebooked({ room: held.room.name, when: when(isoPeriodOf(held, caller.timeZone)) });
}

/**
 * A new date at the very time of a meeting that lost its room is taken to replace it. Of several, it replaces one.
 * `booked` is in the order of time.
 */
export async function noteReplacements(db: Db, booked: Meeting[]): Promise<void> {
  const last = booked.at(-1);
  if (!booked[0] || !last) return;
  const { organizerId, title } = booked[0].booking;
  const lost = await db.occurrence.findMany({
    where: {
      evicted: true,
      booking: { organizerId },
      startsAt: { gte: booked[0].startsAt, lte: last.startsAt },
    },
    include: WITH_DETAILS,
    orderBy: { id: 'asc' },
  });
  const isNamesake = ({ booking }: Meeting): number => Number(booking.title === title);
  const timeOf = ({ startsAt, endsAt }: Meeting): string => `${startsAt.getTime()} ${endsAt.getTime()}`;
  const open = new Map(booked.filter(({ replacesId }) => !replacesId).map((each) => [timeOf(each), each.id]));
  const rebooked = await withRoomAgain(db, lost);
  const pairs = new Map<string, string>();
  for (const meeting of lost.toSorted((a, b) => isNamesake(b) - isNamesake(a))) {
    const match = open.get(timeOf(meeting));
    if (!match || rebooked.has(originOf(meeting))) continue;
    pairs.set(match, originOf(meeting));
    rebooked.add(originOf(meeting));
    open.delete(timeOf(meeting));
  }
  if (pairs.size === 0) return;
  await db.$executeRaw`
    UPDATE occurrences SET replaces_id = origin
    FROM unnest(${[...pairs.keys()]}::uuid[], ${[...pairs.values()]}::uuid[]) AS pairs (date_id, origin) WHERE id = date_id`;
}
