import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Meeting, Meetings } from '../bookings/booking.js';
import { Bookings } from '../bookings/bookings.js';
import { Placement } from '../bookings/placement.js';
import type { Context } from '../db.js';
import { onDay, requireApart } from '../recurrence/recurrence.js';
import {
  asColumns,
  isAfter,
  LONGEST_HOURS,
  type Period,
  periodOf,
  requireBookable,
  toMinute,
} from '../rooms/period.js';
import { RoomSearch } from '../rooms/room-search.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const LONGEST_MINUTES = LONGEST_HOURS * 60;

interface Move {
  id: string;
  start?: string;
  end?: string;
  extendBy?: string;
  room?: string;
}

function extension({ extendBy, end }: Move): number {
  if (!extendBy) return 0;
  const minutes = Number(extendBy);
  if (!end && Number.isInteger(minutes) && minutes >= 1 && minutes <= LONGEST_MINUTES) return minutes;
  throw refuse.badExtension({ most: LONGEST_MINUTES });
}

function newPeriod(context: Context, old: Period, move: Move): Period {
  const minutes = old.start.until(old.end).total('minutes') + extension(move);
  const start = move.start ? toMinute(context.time(move.start)) : old.start;
  return { start, end: move.end ? toMinute(context.time(move.end)) : start.add({ minutes }) };
}

/** A series moves without the dates that were moved alone, and without one that has begun. */
export function following({ now }: Context, meetings: Meetings): Meetings {
  const [first = meetings[0], ...later] = meetings.filter(
    ({ detached, startsAt }) => !detached && startsAt > toTimeColumn(now),
  );
  return [first, ...later];
}

/** Each later date shifts by as many days as the first, and takes its new time of day and length. */
function periodsOf([first, ...later]: Meetings, period: Period): Period[] {
  const zone = first.booking.seriesZone;
  if (!zone || later.length === 0) return [period];
  const pattern = { start: period.start.withTimeZone(zone), end: period.end.withTimeZone(zone) };
  const dayOf = (meeting: Meeting) => periodOf(meeting, zone).start.toPlainDate();
  const shift = dayOf(first).until(pattern.start.toPlainDate());
  return [pattern, ...later.map((meeting) => onDay(pattern, dayOf(meeting).add(shift)))];
}

/** Gives a booking, a series or one of its dates another time or room. */
@Injectable()
export class Rescheduling {
  constructor(
    private readonly bookings: Bookings,
    private readonly search: RoomSearch,
    private readonly placement: Placement,
  ) {}

  /** Returns the dates that moved, as they were; undefined if none did. */
  async move(context: Context, upcoming: Meetings, move: Move): Promise<Meetings | undefined> {
    const { db, now } = context;
    if (!(move.start ?? move.end ?? move.extendBy ?? move.room)) return undefined;
    const meetings = following(context, upcoming);
    const [{ room: oldRoom, booking }] = meetings;
    // A room that has lost seats since must not stop its bookings from changing their time.
    const people = booking.people ? Math.min(booking.people, oldRoom.seats) : undefined;
    const shortlist = await this.search.shortlist(
      context,
      { room: move.room ?? oldRoom.id, people },
      oldRoom.office,
    );

    const old = periodOf(meetings[0], now.timeZoneId);
    const period = newPeriod(context, old, move);
    const staysInRoom = shortlist.named?.id === oldRoom.id;
    const keepsStart = period.start.equals(old.start);
    if (staysInRoom && keepsStart && period.end.equals(old.end)) return undefined;
    requireBookable(now, period, keepsStart);
    // A meeting that changes rooms half way needs the new one only from now on.
    if (keepsStart && !staysInRoom && isAfter(now, period.start)) period.start = toMinute(now);
    const periods = periodsOf(meetings, period);
    requireBookable(now, periods.at(-1) ?? period, keepsStart);
    requireApart(periods);

    const moving = meetings.map(({ id }) => id);
    const room = await this.placement.roomFor(context, {
      shortlist,
      periods,
      moving,
      retry: (change) => ({
        tool: 'facilities_move_booking',
        arguments: {
          ...move,
          ...change,
          // A name would be looked for in the old office first.
          ...(shortlist.office.code !== oldRoom.officeCode && {
            room: shortlist.suitable.find(({ name }) => name === change.room)?.id,
          }),
          ...(change.end && { extendBy: undefined }),
        },
      }),
    });

    const detached = booking.seriesZone !== null && move.id.toLowerCase() !== booking.id;
    const rows = JSON.stringify(periods.map((each, index) => ({ id: moving[index], ...asColumns(each) })));
    // The constraint is checked row by row, so all let go first: one date may take the place of the next.
    await db.occurrence.updateMany({
      where: { id: { in: moving } },
      data: { releasedAt: toTimeColumn(now) },
    });
    await db.$executeRaw`
      UPDATE occurrences
      SET room_id = ${room.id}::uuid, starts_at = moved."startsAt", ends_at = moved."endsAt", released_at = NULL,
          detached = detached OR ${detached}::boolean, revision = revision + 1
      FROM json_to_recordset(${rows}::json) AS moved (id uuid, "startsAt" timestamptz, "endsAt" timestamptz)
      WHERE occurrences.id = moved.id`;
    if (move.id.toLowerCase() === booking.id) {
      const left = { bookingId: booking.id, detached: false, startsAt: { gt: toTimeColumn(now) } };
      const { length: count } = await this.bookings.giveUp(db, left);
      if (count > 0) context.warn(messages.evictedStay({ count }));
    }
    return meetings;
  }
}
