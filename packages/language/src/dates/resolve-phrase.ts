import { Temporal } from '@atrium/time';
import { zoneId } from './named-zone.js';
import {
  dayParts,
  type Direction,
  isShorterThanDay,
  type Length,
  namesDay,
  type Parts,
  type TimePhrase,
} from './parts.js';
import { addLength, type Days, oneDay } from './periods.js';
import { rangeOfDay, timeOfDay, type TimeOfDay } from './resolve-clock.js';
import { type DayOptions, resolveDays } from './resolve-days.js';
import { resolveEnds } from './resolve-range.js';

type Moment = Temporal.ZonedDateTime;

export interface ResolvedTime {
  /** In the zone of `now`, unless the text names another. */
  start: Moment;
  /** Excluded. An hour after a time of day for which the text gives no end. */
  end: Moment;
  grain: 'time' | Days['grain'];
  /** The text gives a range or a length. */
  hasEnd: boolean;
  /** The bounds are a convention, as for "tomorrow afternoon" or "early March". */
  vague: boolean;
}

const LAST_MINUTE = 24 * 60 - 1;
const NEAR_YEARS = 2;

/** Undefined for a time that the clocks skip. */
function momentAt(day: Temporal.PlainDate, minutes: number, zone: string): Moment | undefined {
  const wallTime = day.toPlainDateTime().add({ minutes });
  const moment = wallTime.toZonedDateTime(zone);
  return moment.toPlainDateTime().equals(wallTime) ? moment : undefined;
}

function minutesIn({ count, unit }: Length): number {
  return unit === 'hour' ? count * 60 : count;
}

function wholeDays({ start, end, grain }: Days, zone: string, hasEnd: boolean, vague = false): ResolvedTime {
  return { start: start.toZonedDateTime(zone), end: end.toZonedDateTime(zone), grain, hasEnd, vague };
}

function timed(start: Moment | undefined, end: Moment | undefined, vague = false): ResolvedTime | undefined {
  if (!start || (end && Temporal.ZonedDateTime.compare(end, start) <= 0)) return undefined;
  return { start, end: end ?? start.add({ hours: 1 }), grain: 'time', hasEnd: end !== undefined, vague };
}

function settleYear({ shortYear, ...parts }: Parts, thisYear: number): Parts {
  if (shortYear === undefined || (parts.clock && Math.abs(2000 + shortYear - thisYear) > NEAR_YEARS))
    return parts;
  return { ...parts, year: 2000 + shortYear, clock: undefined };
}

/** "Now", "in 20 minutes" and "the last 3 hours". */
function fromNow(
  { now: isNow, offset, stretch, length, clock, dayPart }: Parts,
  now: Moment,
): ResolvedTime | undefined {
  const minute = now.round({ smallestUnit: 'minute', roundingMode: 'floor' });
  if (stretch && isShorterThanDay(stretch)) {
    const other = minute.add({ minutes: minutesIn(stretch) });
    return stretch.count < 0 ? timed(other, minute) : timed(minute, other);
  }
  const shifted = offset && isShorterThanDay(offset);
  if (!shifted && (!isNow || offset || clock || dayPart || (length && !isShorterThanDay(length))))
    return undefined;
  const start = minute.add({ minutes: offset ? minutesIn(offset) : 0 });
  return timed(
    start,
    length && isShorterThanDay(length) ? start.add({ minutes: minutesIn(length) }) : undefined,
  );
}

function onDay(
  day: Temporal.PlainDate,
  time: TimeOfDay,
  phrase: TimePhrase,
  now: Moment,
): ResolvedTime | undefined {
  const zone = phrase.zone ? zoneId(phrase.zone, day) : now.timeZoneId;
  const start = momentAt(day, time.start, zone);
  const length = phrase.from.length ?? phrase.to?.length;
  if (start && length && isShorterThanDay(length))
    return timed(start, start.add({ minutes: minutesIn(length) }), time.vague);
  const end = time.end === undefined ? undefined : momentAt(day, time.end, zone);
  return time.end !== undefined && !end ? undefined : timed(start, end, time.vague);
}

function resolveRange(
  phrase: TimePhrase,
  to: Parts,
  options: DayOptions,
  now: Moment,
): ResolvedTime | undefined {
  const [first, last] = resolveEnds(phrase, options) ?? [];
  if (!first || !last) return undefined;
  const zone = now.timeZoneId;
  const startsNow =
    to.clock && !phrase.from.clock && !phrase.from.dayPart && first.start.equals(options.today);
  const [opening, closing] = [timeOfDay(phrase.from), timeOfDay(to)];
  if (!opening && !closing) {
    const grain = first.grain === last.grain ? first.grain : 'day';
    return wholeDays({ start: first.start, end: last.end, grain }, zone, true, Boolean(phrase.from.edge));
  }
  const sameDay = first.start.equals(last.start) && rangeOfDay(phrase.from, to);
  if (sameDay) return phrase.listed ? undefined : onDay(first.start, sameDay, phrase, now);
  const start = startsNow
    ? fromNow({ now: true }, now)?.start
    : momentAt(first.start, opening?.start ?? 0, zone);
  const end = closing
    ? momentAt(last.start, closing.end ?? closing.start, zone)
    : last.end.toZonedDateTime(zone);
  return end && timed(start, end, !startsNow && (!opening || opening.vague));
}

function resolveSingle(phrase: TimePhrase, options: DayOptions, now: Moment): ResolvedTime | undefined {
  const parts = settleYear(phrase.from, now.year);
  const soon = fromNow(parts, now);
  if (soon) return soon;
  const days = namesDay(parts) ? resolveDays(parts, options) : oneDay(options.base);
  if (!days) return undefined;
  const isOneDay = days.start.add({ days: 1 }).equals(days.end);
  const endOfDay = parts.edge === 'late' && (parts.weekday ?? parts.dayShift) !== undefined;
  const time = timeOfDay(parts) ?? (endOfDay ? { start: LAST_MINUTE } : undefined);
  const { length } = parts;
  if (time && isOneDay && (parts.clock || !length || isShorterThanDay(length)))
    return onDay(days.start, time, phrase, now);
  // A time of day within "next week" names no moment, and a length alone names no day.
  if (parts.clock || !namesDay(parts)) return undefined;
  if (length && !isShorterThanDay(length) && !parts.stretch) {
    const end =
      length.unit === 'workday'
        ? addLength(days.start.subtract({ days: 1 }), length).add({ days: 1 })
        : addLength(days.start, length);
    return wholeDays(
      { start: days.start, end, grain: 'day' },
      now.timeZoneId,
      true,
      !isOneDay && !end.equals(days.end),
    );
  }
  const sinceThen =
    phrase.open && options.direction === 'past' && Temporal.PlainDate.compare(days.end, options.today) <= 0;
  if (sinceThen)
    return wholeDays({ ...days, end: options.today.add({ days: 1 }), grain: 'day' }, now.timeZoneId, true);
  return wholeDays(days, now.timeZoneId, false, Boolean(parts.edge) && parts.edge !== 'rest');
}

/**
 * Places a phrase on the calendar. `base` is the day under discussion, on which a time of day
 * falls and from which a plain weekday is sought.
 */
export function resolvePhrase(
  phrase: TimePhrase,
  now: Moment,
  direction?: Direction,
  base?: Temporal.PlainDate,
): ResolvedTime | undefined {
  const today = now.toPlainDate();
  const resolveFrom = (day: Temporal.PlainDate): ResolvedTime | undefined => {
    const options = { today, base: day, direction };
    return phrase.to ? resolveRange(phrase, phrase.to, options, now) : resolveSingle(phrase, options, now);
  };
  const time = resolveFrom(base ?? today);
  if (base || direction !== 'future' || time?.grain !== 'time' || time.vague) return time;
  // "At 9", or "Tuesday at 9" on a Tuesday, means the next one once that hour is over.
  const isOver = Temporal.ZonedDateTime.compare(time.start.add({ hours: 1 }), now) <= 0;
  const floats = [phrase.from, phrase.to ?? {}].every((parts) =>
    Object.keys(dayParts(parts)).every((part) => part === 'weekday'),
  );
  return isOver && floats ? resolveFrom(today.add({ days: 1 })) : time;
}
