import { type CallContext, Refusal } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Temporal, timeWithOffset, wallTime } from '@atrium/time';
import { messages } from './messages.js';

/** The end is excluded. */
export interface Period {
  start: Temporal.ZonedDateTime;
  end: Temporal.ZonedDateTime;
}

export interface WrittenPeriod {
  start: string;
  end: string;
}

const LONGEST_HOURS = 24;
const FURTHEST_DAYS = 400;
/** "Book a room now" must survive the time that it takes to confirm it. */
const GRACE_MINUTES = 5;

const isAfter = (a: Temporal.ZonedDateTime, b: Temporal.ZonedDateTime): boolean =>
  a.epochMilliseconds > b.epochMilliseconds;

function refuse(code: string, reason: Message): never {
  throw new Refusal({ code, reason, nextStep: messages.pickAnotherTime() });
}

/** Reads a tool's `start` and `end` to the minute, and refuses a time that cannot be booked. */
export function bookablePeriod(context: CallContext, input: { start: string; end?: string }): Period {
  const { now } = context;
  const read = (time: string): Temporal.ZonedDateTime =>
    context.time(time).round({ smallestUnit: 'minute', roundingMode: 'floor' });
  const start = read(input.start);
  const end = input.end ? read(input.end) : start.add({ hours: 1 });

  if (!isAfter(end, start)) refuse('end_before_start', messages.endNotAfterStart());
  if (!isAfter(end, now) || isAfter(now, start.add({ minutes: GRACE_MINUTES }))) {
    const time = wallTime(now);
    refuse('in_the_past', messages.inThePast({ date: format.date(time), time: format.time(time) }));
  }
  if (isAfter(end, start.add({ hours: LONGEST_HOURS }))) {
    refuse('too_long', messages.tooLong({ hours: LONGEST_HOURS }));
  }
  if (isAfter(start, now.add({ days: FURTHEST_DAYS }))) {
    refuse('too_far_ahead', messages.tooFarAhead({ days: FURTHEST_DAYS }));
  }
  return { start, end };
}

export function asResult({ start, end }: Period): WrittenPeriod {
  return { start: timeWithOffset(start), end: timeWithOffset(end) };
}

/** Wall time, unless the clocks go back and it would be read as the hour before. */
export function asArgument(moment: Temporal.ZonedDateTime): string {
  const reread = moment.toPlainDateTime().toZonedDateTime(moment.timeZoneId);
  return reread.equals(moment) ? wallTime(moment) : timeWithOffset(moment);
}

export function when({ start, end }: WrittenPeriod): Message {
  return format.times(start, end);
}

export function inZone({ start, end }: WrittenPeriod, timeZone: string): WrittenPeriod {
  const move = (time: string): Temporal.ZonedDateTime =>
    Temporal.Instant.from(time).toZonedDateTimeISO(timeZone);
  return asResult({ start: move(start), end: move(end) });
}
