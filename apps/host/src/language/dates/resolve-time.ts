import { Temporal } from '@atrium/time';
import { casual } from 'chrono-node/en';

export type Direction = 'future' | 'past';
export interface ResolvedTime {
  start: Temporal.ZonedDateTime;
  /** Excluded. */
  end: Temporal.ZonedDateTime;
  grain: 'time' | 'day' | 'week' | 'month' | 'quarter' | 'year';
}

export function resolveTime(
  text: string,
  now: Temporal.ZonedDateTime,
  direction?: Direction,
): ResolvedTime | undefined {
  const reference = { instant: new Date(now.epochMilliseconds), timezone: now.offsetNanoseconds / 6e10 };
  const [found] = casual.parse(text, reference, { forwardDate: direction !== 'past' });
  if (!found) return undefined;
  const start = Temporal.Instant.fromEpochMilliseconds(found.date().getTime()).toZonedDateTimeISO(
    now.timeZoneId,
  );
  if (found.start.isCertain('hour')) return { start, end: start.add({ hours: 1 }), grain: 'time' };
  return { start: start.startOfDay(), end: start.startOfDay().add({ days: 1 }), grain: 'day' };
}
