import { MINUTE_MS } from '@atrium/time';
import { isBefore } from '../calendar/history.js';
import { gapsBetween, lengthOf, within } from '../calendar/spans.js';
import { isWorkingDay, type Span, workSpans } from '../calendar/work-days.js';
import type { BookedDay } from '../leave/charge.js';
import { distinctPunches, type Workday, workedMinutes } from './punches.js';

export type DayStatus =
  | 'present'
  /** Clocked in, and the day is not over. */
  | 'working'
  /** Declared as remote, with no punch. */
  | 'remote'
  | 'incomplete'
  | 'absent'
  | 'leave'
  /** Leave that is not yet decided, on a day still to come. */
  | 'requested'
  | 'holiday'
  | 'off'
  | 'scheduled'
  /** Before the office's records begin. */
  | 'untracked';

export interface DayResult {
  status: DayStatus;
  workedMinutes: number;
  /** Both are 0 within the grace period. */
  lateMinutes: number;
  earlyMinutes: number;
}

export type Leave = Pick<BookedDay, 'half' | 'status'>;

/** From the start of the work that is due to its end, and the `parts` of that between the breaks. */
export interface Hours extends Span {
  parts: Span[];
}

export const middleOf = ({ start, end }: Span): number => (start + end) / 2;

/** `allPunches` may reach beyond the day; `leave` is the day's own. Times are epoch milliseconds. */
export function judgeDay(workday: Workday, allPunches: number[], leave: Leave[], now: number): DayResult {
  const { day, window } = workday;
  const punches = distinctPunches(allPunches.filter((at) => at >= window.start && at < window.end));
  const expected = expectedHours(workday, leave);
  const [first, last] = [punches[0], punches.at(-1)];
  const nothing = { workedMinutes: 0, lateMinutes: 0, earlyMinutes: 0 };
  if (first === undefined || last === undefined) {
    return { ...nothing, status: statusWithoutPunches(workday, expected, leave, now) };
  }

  const paired = punches.length % 2 === 0;
  const status = paired ? 'present' : now < window.end ? 'working' : 'incomplete';
  const result: DayResult = { ...nothing, status, workedMinutes: workedMinutes(punches, day) };
  if (!expected) return result;

  const beyondGrace = (missed: Partial<Span>): number => {
    const minutes = Math.floor(lengthOf(within(expected.parts, missed)) / MINUTE_MS);
    return minutes > day.graceMinutes ? minutes : 0;
  };
  // A lone punch in the shift's second half is more likely a departure than a very late arrival.
  const isArrival = punches.length > 1 || first < middleOf(expected);
  // Until the shift ends, someone who has clocked out may only be at lunch.
  const isDeparture = paired && now >= expected.end;
  return {
    ...result,
    lateMinutes: isArrival ? beyondGrace({ end: first }) : 0,
    earlyMinutes: isDeparture ? beyondGrace({ start: last }) : 0,
  };
}

/** Time worked beyond what was due, once it exceeds the grace period. On a day off that is all of it. */
export function overtimeOf(workday: Workday, leave: Leave[], worked: number): number {
  const extra = Math.floor(worked - lengthOf(expectedHours(workday, leave)?.parts ?? []) / MINUTE_MS);
  return extra > workday.day.graceMinutes ? extra : 0;
}

/** The part of the shift that approved leave does not cover. */
export function expectedHours({ day }: Workday, leave: Leave[]): Hours | undefined {
  if (!isWorkingDay(day)) return undefined;
  const approved = leave.filter(({ status }) => status === 'approved');
  const whole = workSpans(day);
  const parts = within(whole, {
    start: approved.some(({ half }) => half !== 'afternoon') ? middayOf(whole) : undefined,
    end: approved.some(({ half }) => half !== 'morning') ? middayOf(whole) : undefined,
  });
  const [first, last] = [parts[0], parts.at(-1)];
  return first && last && { start: first.start, end: last.end, parts };
}

/** Where the morning ends: at a break that leaves a third of the work on either side, or else halfway through it. */
function middayOf(parts: Span[]): number {
  const half = lengthOf(parts) / 2;
  const doneBy = (end: number): number => lengthOf(within(parts, { end }));
  const offCentre = ({ start }: Span): number => Math.abs(doneBy(start) - half);
  const [lunch] = gapsBetween(parts).toSorted((a, b) => offCentre(a) - offCentre(b));
  if (lunch && offCentre(lunch) <= half / 3) return lunch.start;
  const { end = 0 } = parts.find((part) => doneBy(part.end) >= half) ?? {};
  return end - (doneBy(end) - half);
}

function statusWithoutPunches(
  { day, imported }: Workday,
  expected: Span | undefined,
  leave: Leave[],
  now: number,
): DayStatus {
  if (!expected) {
    if (leave.some(({ status }) => status === 'approved')) return 'leave';
    return day.holiday ? 'holiday' : 'off';
  }
  if (!imported && isBefore(day.date, day.office.recordsFrom)) return 'untracked';
  if (now >= expected.end) return 'absent';
  return leave.some(({ status }) => status === 'pending') ? 'requested' : 'scheduled';
}
