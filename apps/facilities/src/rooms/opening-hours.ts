import type { Temporal } from '@atrium/time';
import type { Span } from './gaps.js';

export const WEEK = [1, 2, 3, 4, 5, 6, 7];

export interface OpeningHours {
  opensAt: string | null;
  closesAt: string | null;
  openDays: number[];
}

export function isAlwaysOpen({ opensAt, closesAt, openDays }: OpeningHours): boolean {
  return !opensAt && !closesAt && openDays.length === WEEK.length;
}

/** The parts of these days in which a room is not open. */
export function shutSpans(hours: OpeningHours, days: Temporal.PlainDate[], timeZone: string): Span[] {
  return days
    .flatMap((day) => {
      const at = (plainTime: string): number =>
        day.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
      const start = day.toZonedDateTime(timeZone).epochMilliseconds;
      const end = day.add({ days: 1 }).toZonedDateTime(timeZone).epochMilliseconds;
      if (!hours.openDays.includes(day.dayOfWeek)) return [{ start, end }];
      return [
        { start, end: hours.opensAt ? at(hours.opensAt) : start },
        { start: hours.closesAt ? at(hours.closesAt) : end, end },
      ];
    })
    .filter(({ start, end }) => start < end);
}
