import type { Arguments, ToolInfo } from '@atrium/contracts';
import { parseTime, type Temporal } from '@atrium/time';
import { type Clock, dayParts, namesDay, type Parts, type TimePhrase } from '../dates/parts.js';
import { addLength, inWeekOf } from '../dates/periods.js';
import { resolvePhrases } from '../dates/resolve-time.js';
import { argumentsForTime, type TimeSlot } from './time-arguments.js';

type Moment = Temporal.ZonedDateTime;

const LONGEST_RANGE_HOURS = 366 * 24;

export function momentOf(value: unknown, zone: string): Moment | undefined {
  if (typeof value !== 'string') return undefined;
  try {
    return parseTime(value, zone);
  } catch {
    return undefined;
  }
}

function endsOf({ start, end = '' }: TimeSlot, given: Arguments, zone: string): (Moment | undefined)[] {
  return [start, end].map((name) => momentOf(given[name], zone)?.withTimeZone(zone));
}

function dateOf({ year, month, day }: Moment): Parts {
  return { year, month, day };
}

function clockOf({ hour, minute }: Moment): Clock {
  return { hour, minute, exact: true };
}

/** What the arguments already say, as a phrase that a follow-up can amend. */
function heldPhrase(slot: TimeSlot, given: Arguments, zone: string): TimePhrase | undefined {
  const [start, end] = endsOf(slot, given, zone);
  if (!start || (slot.kind !== 'date' && slot.kind !== 'dateTime')) return undefined;
  if (slot.kind === 'date')
    return { from: dateOf(start), to: end && !end.equals(start) ? dateOf(end) : undefined, spans: [] };
  const length = end && { count: start.until(end).total('minutes'), unit: 'minute' as const };
  return { from: { ...dateOf(start), clock: clockOf(start), ...(length && { length }) }, spans: [] };
}

/** The follow-up wins wherever it speaks; the day, the hour and the length otherwise stay. */
function amend(held: TimePhrase | undefined, change: TimePhrase): TimePhrase {
  if (!held) return change;
  const { from, to } = change;
  const namesNewDay = namesDay(from) || (namesDay(to) && from.clock !== undefined);
  const keepsClock =
    !from.clock && !from.dayPart && !from.now && !(from.offset && /minute|hour/.test(from.offset.unit));
  const keepsEnd = !to && !from.length;
  const staysRange =
    keepsEnd && (held.to?.clock ? keepsClock && !namesDay(held.to) : change.open || !namesNewDay);
  return {
    ...change,
    from: {
      ...(!namesNewDay && dayParts(held.from)),
      ...(held.from.dayPart && { dayPart: held.from.dayPart }),
      ...(keepsClock && held.from.clock && { clock: held.from.clock }),
      ...(keepsEnd && held.from.length && { length: held.from.length }),
      ...from,
    },
    to: to ?? (staysRange ? held.to : undefined),
  };
}

/** "Make it Thursday" stays in the week under discussion, and "the 20th" in its month, unless that day is over. */
function nearHeld(change: TimePhrase, start: Moment | undefined, slot: TimeSlot, now: Moment): TimePhrase {
  const { weekday, day, ...rest } = change.from;
  const { day: last, ...restOfLast } = change.to ?? {};
  if (start && day && last && last >= day && !namesDay(rest) && !namesDay(restOfLast)) {
    const month = { year: start.year, month: start.month };
    return { ...change, from: { ...change.from, ...month }, to: { ...change.to, ...month } };
  }
  if (!start || namesDay(rest) || namesDay(change.to) || (weekday ?? day) === undefined) return change;
  if ((day ?? 0) > start.daysInMonth) return change;
  const date = day ? start.toPlainDate().with({ day }) : inWeekOf(start.toPlainDate(), weekday ?? 1);
  const ahead = now.toPlainDate().until(date).sign;
  const isAgainst = slot.direction === 'past' ? ahead > 0 : slot.direction === 'future' && ahead < 0;
  return isAgainst
    ? change
    : { ...change, from: { ...rest, year: date.year, month: date.month, day: date.day } };
}

/** Days that are moved stay as many working days: a week from the 13th is a week from the 20th. */
function withLength(change: TimePhrase, [start, end]: (Moment | undefined)[]): TimePhrase {
  if (
    !start ||
    !end ||
    start.until(end).total('hours') > LONGEST_RANGE_HOURS ||
    change.to ||
    change.from.length ||
    change.open ||
    !(change.from.day ?? change.from.weekday)
  )
    return change;
  let count = 1;
  while (addLength(start.toPlainDate(), { count, unit: 'workday' }).until(end.toPlainDate()).sign >= 0)
    count += 1;
  return count > 1 ? { ...change, from: { ...change.from, length: { count, unit: 'workday' } } } : change;
}

/** The arguments after a follow-up's times. `earlier` holds what past messages said and no argument could. */
export function retime(
  tool: ToolInfo,
  slot: TimeSlot,
  given: Arguments,
  earlier: TimePhrase[],
  phrases: TimePhrase[],
  now: Moment,
): Arguments | undefined {
  const held =
    heldPhrase(slot, given, now.timeZoneId) ??
    (given[slot.start] === undefined ? earlier.reduce<TimePhrase | undefined>(amend, undefined) : undefined);
  const [first, ...others] = phrases;
  if (!first) return given;
  const ends = slot.kind === 'date' || slot.kind === 'dateTime' ? endsOf(slot, given, now.timeZoneId) : [];
  const near = nearHeld(first, ends[0], slot, now);
  const amended = amend(
    held,
    tool.writes && slot.kind === 'date' && others.length === 0 ? withLength(near, ends) : near,
  );
  const time =
    resolvePhrases([amended, ...others], now, slot.direction) ??
    (amended.to && !first.to
      ? resolvePhrases([{ ...amended, to: undefined }], now, slot.direction)
      : undefined);
  // "For two hours", before any start is known, is kept for when one is.
  if (!time)
    return given[slot.start] === undefined && first.from.length && !namesDay(amended.from)
      ? given
      : undefined;
  const times = argumentsForTime(time, slot, tool, now).arguments;
  if (slot.kind !== 'dateTime' && Object.keys(times).length === 0) return undefined;
  const kept = Object.entries(given).filter(([name]) => name !== slot.start && name !== slot.end);
  return { ...Object.fromEntries(kept), ...times };
}
