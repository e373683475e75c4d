import type { Arguments, FieldKind, FieldMeta, ToolInfo } from '@atrium/contracts';
import { type Temporal, wallTime } from '@atrium/time';
import { type Direction, namesDay, type TimePhrase } from '../dates/parts.js';
import type { ResolvedTime } from '../dates/resolve-phrase.js';
import { resolvePhrases } from '../dates/resolve-time.js';

/** The argument that a time goes into, with the one that closes its range. */
export interface TimeSlot {
  start: string;
  end?: string;
  kind: FieldKind;
  direction?: Direction;
}

export interface TimeArguments {
  arguments: Arguments;
  /** The arguments say all that the time does. */
  exact: boolean;
}

const TIME_KINDS: FieldKind[] = ['dateTime', 'date', 'month', 'year'];
const FRIDAY = 5;
const NOTHING: TimeArguments = { arguments: {}, exact: false };

export function timeSlotsOf({ fields }: ToolInfo): TimeSlot[] {
  const all = Object.entries<FieldMeta>(fields);
  return all
    .filter(([, { kind, endOf }]) => TIME_KINDS.includes(kind) && !endOf)
    .map(([start, { kind, direction }]) => ({
      start,
      kind,
      direction,
      end: all.find(([, { endOf }]) => endOf === start)?.[0],
    }));
}

export function timeFieldsOf(tool: ToolInfo): string[] {
  return timeSlotsOf(tool).flatMap(({ start, end }) => (end ? [start, end] : [start]));
}

function dateArguments(
  time: ResolvedTime,
  slot: TimeSlot,
  tool: ToolInfo,
  today: Temporal.PlainDate,
): TimeArguments {
  let first = time.start.toPlainDate();
  let last = time.grain === 'time' && !time.hasEnd ? first : time.end.subtract({ minutes: 1 }).toPlainDate();
  if (tool.writes && time.grain === 'week') {
    // To act on "next week" is to act on its working days that are still ahead.
    last = last.add({ days: FRIDAY - last.dayOfWeek });
    if (slot.direction === 'future' && first.until(today).sign > 0 && today.until(last).sign >= 0)
      first = today;
  }
  const isOneDay = first.equals(last);
  // "Leave in August" does not say which days.
  const isLoose =
    !isOneDay && (time.vague || (!time.hasEnd && time.grain !== 'week' && time.grain !== 'day'));
  if (slot.end ? tool.writes && isLoose : !isOneDay) return NOTHING;
  const range = { [slot.start]: first.toString(), ...(slot.end && { [slot.end]: last.toString() }) };
  return { arguments: range, exact: time.grain !== 'time' || time.vague };
}

export function argumentsForTime(
  resolved: ResolvedTime,
  slot: TimeSlot,
  tool: ToolInfo,
  now: Temporal.ZonedDateTime,
): TimeArguments {
  const time = {
    ...resolved,
    start: resolved.start.withTimeZone(now.timeZoneId),
    end: resolved.end.withTimeZone(now.timeZoneId),
  };
  if (slot.kind === 'date') return dateArguments(time, slot, tool, now.toPlainDate());
  if (slot.kind === 'dateTime') {
    if (time.grain !== 'time' || (time.vague && (tool.writes || !slot.end))) return NOTHING;
    const end = time.hasEnd && slot.end ? { [slot.end]: wallTime(time.end) } : {};
    return {
      arguments: { [slot.start]: wallTime(time.start), ...end },
      exact: !time.vague && (!time.hasEnd || slot.end !== undefined),
    };
  }
  const of = (moment: Temporal.ZonedDateTime): string | number =>
    slot.kind === 'year' ? moment.year : moment.toPlainDate().toPlainYearMonth().toString();
  const [first, last] = [of(time.start), of(time.end.subtract({ minutes: 1 }))];
  if (slot.end)
    return {
      arguments: { [slot.start]: first, [slot.end]: last },
      exact: time.grain !== 'time' && time.grain !== 'day',
    };
  // A whole year has no one month, so the tool's own default is the better answer.
  if (first !== last && time.grain === 'year') return NOTHING;
  return { arguments: { [slot.start]: first }, exact: first === last && time.grain === slot.kind };
}

/** What a time means to something that is planned in days: "3 days off" are working days, which with no start begin today. */
export function asPlanned(phrase: TimePhrase, tool: ToolInfo, startsToday: boolean): TimePhrase {
  const [slot] = timeSlotsOf(tool);
  const { length } = phrase.from;
  if (!tool.writes || slot?.kind !== 'date' || slot.direction !== 'future' || length?.unit !== 'day')
    return phrase;
  const today = startsToday && !namesDay(phrase.from) ? { dayShift: 0 } : {};
  return { ...phrase, from: { ...today, ...phrase.from, length: { ...length, unit: 'workday' } } };
}

/** Undefined when the phrases name no time that exists. */
export function timeArguments(
  phrases: TimePhrase[],
  tool: ToolInfo,
  now: Temporal.ZonedDateTime,
  direction?: Direction,
): TimeArguments | undefined {
  const readings = timeSlotsOf(tool).map((slot) => {
    const time = resolvePhrases(phrases, now, direction ?? slot.direction);
    return time && argumentsForTime(time, slot, tool, now);
  });
  if (readings.length === 0) return NOTHING;
  return readings.find((reading) => reading?.exact) ?? readings[0];
}
