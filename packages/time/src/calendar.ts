import { Temporal } from 'temporal-polyfill';
import { memoize } from './memoize.js';
import { DAY_MS, MINUTE_MS } from './units.js';

const HAS_OFFSET = /T.*(?:Z|[+-]\d\d:?\d\d)$/i;

/** Reads a time that carries an offset, or else is wall time in the zone. Throws on one that does not exist. */
export function parseTime(text: string, timeZone: string): Temporal.ZonedDateTime {
  if (HAS_OFFSET.test(text)) return Temporal.Instant.from(text).toZonedDateTimeISO(timeZone);
  const wallTime = Temporal.PlainDateTime.from(text);
  const moment = wallTime.toZonedDateTime(timeZone);
  if (!moment.toPlainDateTime().equals(wallTime))
    throw new RangeError(`The clocks skip ${text} in ${timeZone}`);
  return moment;
}

/** The form in which results carry a time: `2026-03-11T15:00:00+01:00`. */
export function timeWithOffset(moment: Temporal.ZonedDateTime): string {
  return moment.toString({ smallestUnit: 'second', timeZoneName: 'never' });
}

/** The form in which arguments carry a time: `2026-03-11T15:00`. */
export function wallTime(moment: Temporal.ZonedDateTime): string {
  return moment.toPlainDateTime().toString({ smallestUnit: 'minute' });
}

export function isTimeZone(name: string): boolean {
  try {
    Temporal.Now.zonedDateTimeISO(name);
    return true;
  } catch {
    return false;
  }
}

const dateAtMinute = memoize((minute: number, timeZone: string) =>
  Temporal.Instant.fromEpochMilliseconds(minute * MINUTE_MS)
    .toZonedDateTimeISO(timeZone)
    .toPlainDate(),
);

/** The date that a zone's clocks show at a moment. */
export function dateAt(epochMilliseconds: number, timeZone: string): Temporal.PlainDate {
  return dateAtMinute(Math.floor(epochMilliseconds / MINUTE_MS), timeZone);
}

/** Every day of a range, both ends included. */
export function eachDay(from: Temporal.PlainDate, to: Temporal.PlainDate): Temporal.PlainDate[] {
  const [first, last] = [toDateColumn(from).getTime(), toDateColumn(to).getTime()];
  return Array.from({ length: (last - first) / DAY_MS + 1 }, (_, days) =>
    dateAt(first + days * DAY_MS, 'UTC'),
  );
}

/** Prisma reads and writes a `date` column as midnight UTC. */
export function toDateColumn(day: Temporal.PlainDate | string): Date {
  return new Date(`${day.toString()}T00:00Z`);
}

export function fromDateColumn(column: Date): Temporal.PlainDate {
  return dateAt(column.getTime(), 'UTC');
}

export function toTimeColumn(moment: Temporal.Instant | Temporal.ZonedDateTime): Date {
  return new Date(moment.epochMilliseconds);
}

export function fromTimeColumn(column: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(column.getTime()).toZonedDateTimeISO(timeZone);
}

/** A stored time, as results carry it. */
export function isoTimeOf(column: Date, timeZone: string): string {
  return timeWithOffset(fromTimeColumn(column, timeZone));
}
