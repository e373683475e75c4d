import { type CallContext, Refusal } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { fromTimeColumn, isoTimeOf, Temporal, timeWithOffset, toTimeColumn, wallTime } from '@atrium/time';
import { z } from 'zod';
import { refuse } from './refusals.js';

/** The end is excluded. */
export interface Period {
  start: Temporal.ZonedDateTime;
  end: Temporal.ZonedDateTime;
}

export const periodSchema = z.object({ start: z.string(), end: z.string() });
export type IsoPeriod = z.infer<typeof periodSchema>;

export interface Columns {
  startsAt: Date;
  endsAt: Date;
}

/** The limits of every room. One may have tighter ones. */
export const LONGEST_HOURS = 24;
export const FURTHEST_DAYS = 400;
/** "Book a room now" must survive the time that it takes to confirm it. */
export const GRACE_MINUTES = 5;

export const isAfter = (a: Temporal.ZonedDateTime, b: Temporal.ZonedDateTime): boolean =>
  a.epochMilliseconds > b.epochMilliseconds;

export function toMinute(moment: Temporal.ZonedDateTime): Temporal.ZonedDateTime {
  return moment.round({ smallestUnit: 'minute', roundingMode: 'floor' });
}

function inThePast(now: Temporal.ZonedDateTime): Refusal {
  const time = wallTime(now);
  return refuse.inThePast({ date: format.date(time), time: format.time(time) });
}

export function requireNotOver(now: Temporal.ZonedDateTime, { start, end }: Period): void {
  if (!isAfter(end, start)) throw refuse.endNotAfterStart();
  if (!isAfter(end, now)) throw inThePast(now);
}

/** Refuses a time at which no room can be booked. Only a meeting that is `running` may have begun. */
export function requireBookable(now: Temporal.ZonedDateTime, period: Period, running = false): void {
  const { start, end } = period;
  requireNotOver(now, period);
  if (!running && isAfter(now, start.add({ minutes: GRACE_MINUTES }))) throw inThePast(now);
  // The day on which the clocks go back has an hour more.
  if (isAfter(end, start.add({ hours: LONGEST_HOURS })) && isAfter(end, start.add({ days: 1 })))
    throw refuse.tooLong({ hours: LONGEST_HOURS });
  if (isAfter(start, now.add({ days: FURTHEST_DAYS }))) throw refuse.tooFarAhead({ days: FURTHEST_DAYS });
}

/** Reads a tool's `start` and `end` to the minute. */
export function readPeriod(context: CallContext, input: { start: string; end?: string }): Period {
  const start = toMinute(context.time(input.start));
  return { start, end: input.end ? toMinute(context.time(input.end)) : start.add({ hours: 1 }) };
}

export function periodOf({ startsAt, endsAt }: Columns, timeZone: string): Period {
  return { start: fromTimeColumn(startsAt, timeZone), end: fromTimeColumn(endsAt, timeZone) };
}

export function asColumns({ start, end }: Period): Columns {
  return { startsAt: toTimeColumn(start), endsAt: toTimeColumn(end) };
}

/** The filter for rows that share some time with a period. */
export function overlapping({ startsAt, endsAt }: Columns): { startsAt: { lt: Date }; endsAt: { gt: Date } } {
  return { startsAt: { lt: endsAt }, endsAt: { gt: startsAt } };
}

/** Whole days, both ends included. */
export function daysFrom(from: string, to: string, timeZone: string): Period {
  if (to < from) throw refuse.lastDayBeforeFirst();
  return {
    start: Temporal.PlainDate.from(from).toZonedDateTime(timeZone),
    end: Temporal.PlainDate.from(to).add({ days: 1 }).toZonedDateTime(timeZone),
  };
}

export function toIsoPeriod({ start, end }: Period): IsoPeriod {
  return { start: timeWithOffset(start), end: timeWithOffset(end) };
}

export function isoPeriodOf({ startsAt, endsAt }: Columns, timeZone: string): IsoPeriod {
  return { start: isoTimeOf(startsAt, timeZone), end: isoTimeOf(endsAt, timeZone) };
}

/** Wall time, unless the clocks go back and it would be read as the hour before. */
function asArgument(moment: Temporal.ZonedDateTime): string {
  const reread = moment.toPlainDateTime().toZonedDateTime(moment.timeZoneId);
  return reread.equals(moment) ? wallTime(moment) : timeWithOffset(moment);
}

export function asArguments({ start, end }: Period): IsoPeriod {
  return { start: asArgument(start), end: asArgument(end) };
}

export function when({ start, end }: IsoPeriod): Message {
  return format.times(start, end);
}

export function inZone({ start, end }: IsoPeriod, timeZone: string): IsoPeriod {
  return isoPeriodOf({ startsAt: new Date(start), endsAt: new Date(end) }, timeZone);
}
