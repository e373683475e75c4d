import type { Temporal } from '@atrium/time';
import { FULL_SHARE } from '../calendar/shifts.js';
import { type CalendarDay, isWorkingDay } from '../calendar/work-days.js';

export const HALVES = ['morning', 'afternoon'] as const;
export type Half = (typeof HALVES)[number];

export interface ChargedDay {
  date: Temporal.PlainDate;
  /** Null for the whole day. */
  half: Half | null;
  /** What the whole of this day costs, in hundredths of a day. */
  share: number;
}

/** A day of a request that still stands. */
export interface BookedDay extends ChargedDay {
  requestId: string;
  interrupts: boolean;
  status: 'pending' | 'approved';
}

/** Leave costs only the days on which the person would have worked, and of a short day only its share. */
export function chargedDays(calendar: CalendarDay[], half: Half | null): ChargedDay[] {
  return calendar.filter(isWorkingDay).map(({ date, share }) => ({ date, half, share }));
}

export function countDays(days: { half: Half | null; share?: number }[]): number {
  const hundredths = days.map(({ half, share = FULL_SHARE }) =>
    half ? (half === 'morning' ? Math.ceil : Math.floor)(share / 2) : share,
  );
  return hundredths.reduce((total, each) => total + each, 0) / FULL_SHARE;
}

/** What is left of some days once others are taken out. Half a day leaves the other half. */
export function without(days: ChargedDay[], taken: ChargedDay[]): ChargedDay[] {
  const takenOn = Map.groupBy(taken, ({ date }) => date.toString());
  return days.flatMap((day) => {
    const others = takenOn.get(day.date.toString()) ?? [];
    const left = HALVES.filter(
      (half) => (day.half ?? half) === half && others.every((other) => (other.half ?? half) !== half),
    );
    return left.length === HALVES.length ? [day] : left.map((half) => ({ ...day, half }));
  });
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
