import { type Temporal, toTimeColumn } from '@atrium/time';
import type { Meeting } from '../bookings/booking.js';
import type { Bookings, Filter } from '../bookings/bookings.js';
import type { Db } from '../db.js';
import { asColumns, daysFrom, overlapping, periodOf } from '../rooms/period.js';

/** The middle of a working day from nine to five. */
const MIDDAY_HOUR = 13;

export interface DaysAway {
  from: string;
  to: string;
  half?: string | null;
}

interface Absentee {
  db: Db;
  now: Temporal.ZonedDateTime;
  employeeId: string;
}

/** What a person has booked on some days and that has not ended. The days are in the zone of `now`. */
export function datesAway({ now, employeeId }: Absentee, { from, to }: DaysAway): Filter {
  return {
    booking: { organizerId: employeeId },
    AND: [overlapping(asColumns(daysFrom(from, to, now.timeZoneId))), { endsAt: { gt: toTimeColumn(now) } }],
  };
}

/** Those of `datesAway` that fall in the half of the day, if one is given. */
export async function bookedWhileAway(
  bookings: Bookings,
  absentee: Absentee,
  { from, to, half }: DaysAway,
  state: 'held' | 'evicted' = 'held',
): Promise<Meeting[]> {
  const { db, now } = absentee;
  const meetings = await bookings[state](db, datesAway(absentee, { from, to }));
  return meetings.filter((meeting) => {
    if (!half) return true;
    const midday = toTimeColumn(periodOf(meeting, now.timeZoneId).start.withPlainTime({ hour: MIDDAY_HOUR }));
    return half === 'morning' ? meeting.startsAt < midday : meeting.endsAt > midday;
  });
}
