import { memoize, Temporal } from '@atrium/time';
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

/** Every booking in an office asks about the same few times of the same days. */
const momentOf = memoize((day: string, time: string, timeZone: string) => {
  const date = Temporal.PlainDate.from(day);
  const moment =
    time === 'start' || time === 'end'
      ? date.add({ days: Number(time === 'end') }).toZonedDateTime(timeZone)
      : date.toZonedDateTime({ timeZone, plainTime: time });
  return moment.epochMilliseconds;
});

/** The parts of these days in which a room is not open. */
export function shutSpans(hours: OpeningHours, days: Temporal.PlainDate[], timeZone: string): Span[] {
  return days
    .flatMap((day) => {
      const date = day.toString();
      const at = (time: string): number => momentOf(date, time, timeZone);
      const [start, end] = [at('start'), at('end')];
      if (!hours.openDays.includes(day.dayOfWeek)) return [{ start, end }];
      return [
        { start, end: hours.opensAt ? at(hours.opensAt) : start },
        { start: hours.closesAt ? at(hours.closesAt) : end, end },
      ];
    })
    .filter(({ start, end }) => start < end);
}
