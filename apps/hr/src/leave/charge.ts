import type { Temporal } from '@atrium/time';
import { type CalendarDay, isWorkingDay } from '../calendar/work-days.js';

export const HALVES = ['morning', 'afternoon'] as const;
export type Half = (typeof HALVES)[number];

export interface ChargedDay {
  date: Temporal.PlainDate;
  /** Null for the whole day. */
  half: Half | null;
}

/** A day of a request that still stands. */
export interface BookedDay extends ChargedDay {
  requestId: string;
  type: string;
  status: 'pending' | 'approved';
}

/** Leave costs only the days on which the person would have worked. */
export function chargedDays(calendar: CalendarDay[], half: Half | null): ChargedDay[] {
  return calendar.filter(isWorkingDay).map(({ date }) => ({ date, half }));
}

export function countDays(days: Pick<ChargedDay, 'half'>[]): number {
  return days.reduce((total, { half }) => total + (half ? 0.5 : 1), 0);
}

/** Each year's days come out of that year's balance. */
export function daysByYear(days: ChargedDay[]): { year: number; days: number }[] {
  return [...Map.groupBy(days, ({ date }) => date.year)].map(([year, inYear]) => ({
    year,
    days: countDays(inYear),
  }));
}

/** The booked days that are in the way. A morning and an afternoon fit on one day. */
export function clashes<Booked extends ChargedDay>(wanted: ChargedDay[], booked: Booked[]): Booked[] {
  const halves = new Map(wanted.map(({ date, half }) => [date.toString(), half]));
  return booked.filter(({ date, half }) => {
    const wantedHalf = halves.get(date.toString());
    return wantedHalf !== undefined && (!wantedHalf || !half || wantedHalf === half);
  });
}
