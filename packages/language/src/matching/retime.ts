import type { Arguments, ToolInfo } from '@atrium/contracts';
import { parseTime, type Temporal, wallTime } from '@atrium/time';
import { type Clock, dayParts, namesDay, type Parts, type TimePhrase } from '../dates/parts.js';
import { resolvePhrases } from '../dates/resolve-time.js';
import type { RecordWish } from './reading.js';
import { argumentsForTime, type TimeSlot } from './time-arguments.js';

type Moment = Temporal.ZonedDateTime;

function momentOf(value: unknown, zone: string): Moment | undefined {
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
  const amended = amend(held, first);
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

/** A record's times after a wish, which may move them by a length or give new ones. */
export function retimeRecord(
  tool: ToolInfo,
  slot: TimeSlot,
  held: Arguments,
  { times, shift }: RecordWish,
  now: Moment,
): Arguments | undefined {
  const { length, ...others } = times[0]?.from ?? {};
  const [start, end] = endsOf(slot, held, now.timeZoneId);
  if (!shift || !length || Object.keys(others).length > 0) return retime(tool, slot, held, [], times, now);
  if (!start || !end || !slot.end || !['minute', 'day', 'week'].includes(length.unit)) return undefined;
  const by = {
    [`${length.unit}s`]: shift === 'shorter' || shift === 'earlier' ? -length.count : length.count,
  };
  const write = (moment: Moment): string =>
    slot.kind === 'date' ? moment.toPlainDate().toString() : wallTime(moment);
  const moves = shift === 'earlier' || shift === 'later';
  return { [slot.start]: write(moves ? start.add(by) : start), [slot.end]: write(end.add(by)) };
}
