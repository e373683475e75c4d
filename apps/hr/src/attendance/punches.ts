import { MINUTE_MS } from '@atrium/time';
import { gapsBetween, lengthOf, within } from '../calendar/spans.js';
import { type CalendarDay, momentOf, shiftSpan, type Span, workSpans } from '../calendar/work-days.js';

/** How far a shift reaches into a neighbouring day that has none. */
const REACH_MS = 8 * 60 * MINUTE_MS;
const DOUBLE_TAP_MS = MINUTE_MS;

export interface Workday {
  day: CalendarDay;
  shift?: Span;
  /** The punches in this span are this day's. Each day's span begins where the last one's ends. */
  window: Span;
  /** An imported file holds the punches of this shift, so it is judged even before the office's records start. */
  imported?: boolean;
}

/** Takes consecutive days. The first and the last only mark the edges, and are left out. */
export function workdaysOf(days: CalendarDay[]): Workday[] {
  const shifts = days.map(shiftSpan);
  let start = -Infinity;
  const workdays = days.slice(0, -1).map((day, index) => {
    const end = Math.max(start, handOver(shifts[index], momentOf(day, 24 * 60), shifts[index + 1]));
    const window = { start, end };
    start = end;
    return { day, shift: shifts[index], window };
  });
  return workdays.slice(1);
}

/** Where one day's punches end and the next day's begin. */
function handOver(shift: Span | undefined, midnight: number, nextShift: Span | undefined): number {
  if (shift && nextShift) return (shift.end + nextShift.start) / 2;
  if (shift) return Math.max(midnight, shift.end + REACH_MS);
  if (nextShift) return Math.min(midnight, nextShift.start - REACH_MS);
  return midnight;
}

/** In order, with a repeat of the punch before it left out. */
export function distinctPunches(punches: number[]): number[] {
  const kept: number[] = [];
  for (const punch of punches.toSorted((a, b) => a - b)) {
    if (punch - (kept.at(-1) ?? -Infinity) >= DOUBLE_TAP_MS) kept.push(punch);
  }
  return kept;
}

/**
 * Pairs ordered punches as in, out, in, out. One that is left over adds nothing. A break of `day` that the person
 * stayed clocked in through is taken off, unless they clocked out for as long at another time.
 */
export function workedMinutes(punches: number[], day?: CalendarDay): number {
  const worked = punches.flatMap((end, index) =>
    index % 2 === 1 ? [{ start: punches[index - 1] ?? end, end }] : [],
  );
  const pauses = gapsBetween(worked);
  const breaks = day ? gapsBetween(workSpans(day)) : [];
  const meets = (one: Span, others: Span[]): boolean => within(others, one).length > 0;
  const missed = breaks.filter((each) => !meets(each, pauses)).flatMap((each) => within(worked, each));
  const takenInstead = pauses.filter((each) => !meets(each, breaks));
  const unpaid = Math.max(0, lengthOf(missed) - lengthOf(takenInstead));
  return Math.floor((lengthOf(worked) - unpaid) / MINUTE_MS);
}

/** When a day really began, or ended, or both. */
export interface CorrectedTimes {
  clockIn?: number;
  clockOut?: number;
}

/** A punch this near to a corrected time is the one that was wrong, and no break. */
const NEAR_MS = 2 * 60 * MINUTE_MS;

/** Puts corrected times at the ends of a day's ordered punches. Breaks that pair up are kept. */
export function applyCorrection(punches: number[], { clockIn, clockOut }: CorrectedTimes): number[] {
  const [start, end] = [clockIn ?? -Infinity, clockOut ?? Infinity];
  const ends = [clockIn, clockOut].filter((at) => at !== undefined);
  const inner = punches.filter((at) => at > start && at < end);
  const afterStart = (): number => (inner[0] ?? Infinity) - start;
  const beforeEnd = (): number => end - (inner.at(-1) ?? -Infinity);
  if (ends.length === 2 || inner.length === 1) {
    if (afterStart() < NEAR_MS) inner.shift();
    if (ends.length === 2 && beforeEnd() < NEAR_MS) inner.pop();
  }
  if ((inner.length + ends.length) % 2 === 1) inner.splice(afterStart() <= beforeEnd() ? 0 : -1, 1);
  return [...ends, ...inner].toSorted((a, b) => a - b);
}
