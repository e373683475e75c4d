import { Temporal } from '@atrium/time';
import { type Direction, isShorterThanDay, type Parts, type Pick } from './parts.js';
import {
  addLength,
  type Days,
  easterOf,
  edgeOf,
  inWeekOf,
  isBefore,
  nthIn,
  oneDay,
  onOrAfter,
  periodOf,
} from './periods.js';

type Day = Temporal.PlainDate;

export interface DayOptions {
  today: Day;
  /** Where a plain "Friday" or "the 12th" is sought from: today, or the start of the range that it ends. */
  base: Day;
  direction: Direction | undefined;
}

/** Enough years to meet a 29 February, and enough months to meet a 31st on a given weekday. */
const YEARS_SOUGHT = 8;
const MONTHS_SOUGHT = 24;
const NEAR_DAYS = 183;
const SEASONS_BEGIN_ON = 21;

function dateOf(year: number, month: number, day: number): Day | undefined {
  if (month < 1 || month > 12 || day < 1 || year < 1) return undefined;
  const first = new Temporal.PlainDate(year, month, 1);
  return day <= first.daysInMonth ? first.with({ day }) : undefined;
}

/** The first candidate that is not over yet or, looking back, the last that has begun. */
function seek(
  candidate: (step: number) => Days | undefined,
  steps: number,
  { base, direction }: DayOptions,
): Days | undefined {
  for (let step = 0; step <= steps; step += 1) {
    const days = candidate(direction === 'past' ? -step : step);
    if (days && (direction === 'past' ? !isBefore(base, days.start) : isBefore(base, days.end))) return days;
  }
  return undefined;
}

function weekdayNear(weekday: number, pick: Pick | undefined, { today, base, direction }: DayOptions): Day {
  const behind = (day: Day): Day => onOrAfter(day.subtract({ days: 6 }), weekday);
  if (!pick || (pick.shift === 0 && pick.nearest))
    return direction === 'past' ? behind(base) : onOrAfter(base, weekday);
  if (pick.shift === 0) return direction === 'future' ? onOrAfter(today, weekday) : inWeekOf(today, weekday);
  if (!pick.nearest) return inWeekOf(today, weekday).add({ weeks: pick.shift });
  if (pick.shift < 0) return behind(today.subtract({ days: 1 }));
  return onOrAfter(today.add({ days: 1 }), weekday).add({ weeks: pick.shift - 1 });
}

/** The month, day and "nth" of the parts within one year. */
function inYear(year: number, { month, season, day, nth, weekday, easter }: Parts): Days | undefined {
  if (easter !== undefined) return oneDay(easterOf(year).add({ days: easter }));
  const first = dateOf(year, season ?? month ?? 1, season ? SEASONS_BEGIN_ON : (day ?? 1));
  if (!first) return undefined;
  if (season) return { start: first, end: first.add({ months: 3 }), grain: 'quarter' };
  if (day !== undefined) return month === undefined ? undefined : oneDay(first);
  const period = periodOf(first, month === undefined ? 'year' : 'month');
  return nth ? nthIn(period, nth, weekday) : period;
}

function inSomeYear(parts: Parts, options: DayOptions): Days | undefined {
  const { today, base, direction } = options;
  const { pick, day, weekday, season } = parts;
  const candidate = (step: number): Days | undefined => inYear(base.year + step, parts);
  if (season) {
    const current = [-1, 0].map(candidate).find((days) => days && isBefore(today, days.end));
    const begun = current && !isBefore(today, current.start);
    const shift = pick?.shift ?? 0;
    return current && inYear(current.start.year + (shift > 0 && !begun ? shift - 1 : shift), parts);
  }
  if (pick && weekday === undefined) {
    const month = parts.month ?? today.month;
    const side = Math.sign(month - today.month || (day ?? today.day) - today.day);
    return inYear(today.year + pick.shift - (side === Math.sign(pick.shift) ? side : 0), parts);
  }
  if (day !== undefined && weekday !== undefined) {
    const isNear = (days?: Days): boolean =>
      days?.start.dayOfWeek === weekday && Math.abs(base.until(days.start).days) <= NEAR_DAYS;
    const agreeing = [0, 1, -1].map(candidate).find(isNear);
    if (agreeing) return agreeing;
  }
  // A bare month, quarter or week number is this year's unless a direction says otherwise.
  if (!direction && day === undefined && !parts.feast) return candidate(0);
  return seek(candidate, YEARS_SOUGHT, options);
}

function inSomeMonth({ day, weekday, nth }: Parts, options: DayOptions): Days | undefined {
  const candidate = (step: number): Days | undefined => {
    const month = periodOf(options.base, 'month', step);
    if (nth) return nthIn(month, nth, weekday);
    const date = dateOf(month.start.year, month.start.month, day ?? 0);
    return date && (weekday ?? date.dayOfWeek) === date.dayOfWeek ? oneDay(date) : undefined;
  };
  const thisMonth = weekday && !options.direction ? candidate(0) : undefined;
  // With a direction a date gets acted on, so a weekday that fits only months away is a slip to ask about.
  return thisMonth ?? seek(candidate, options.direction ? 2 : MONTHS_SOUGHT, options);
}

function stretchFrom(today: Day, { whole, fromToday, ...length }: NonNullable<Parts['stretch']>): Days {
  const tomorrow = today.add({ days: 1 });
  if (length.count < 0) {
    const start = whole ? periodOf(today, length.unit, length.count).start : addLength(today, length);
    return { start, end: tomorrow, grain: 'day' };
  }
  if (whole)
    return { ...periodOf(today, length.unit, 1), end: periodOf(today, length.unit, length.count).end };
  return {
    start: fromToday ? today : tomorrow,
    end: addLength(today, length).add({ days: 1 }),
    grain: 'day',
  };
}

function anchorOf(parts: Parts, options: DayOptions): Days | undefined {
  const { today } = options;
  const { period, month, day, nth, weekday, dayShift, stretch } = parts;
  if (period && dayShift === 0) return oneDay(addLength(today, { count: period.shift, unit: period.unit }));
  const year = parts.year ?? (period?.unit === 'year' ? today.year + period.shift : undefined);
  if (year !== undefined) return inYear(year, parts);
  if (month !== undefined || parts.season || parts.feast) return inSomeYear(parts, options);
  if (stretch) return isShorterThanDay(stretch) ? oneDay(today) : stretchFrom(today, stretch);
  if (period) {
    const days = periodOf(today, period.unit, period.shift);
    if (nth) return nthIn(days, nth, weekday);
    if (day === undefined || period.unit !== 'month') return days;
    const date = dateOf(days.start.year, days.start.month, day);
    return date && oneDay(date);
  }
  if (dayShift !== undefined || parts.now) return oneDay(today.add({ days: dayShift ?? 0 }));
  if (nth?.unit && nth.unit !== 'day' && nth.unit !== 'workday') return inSomeYear(parts, options);
  if (day !== undefined || nth) return inSomeMonth(parts, options);
  return weekday === undefined ? undefined : oneDay(weekdayNear(weekday, parts.pick, options));
}

/** The days that the parts name, or undefined when there are no such days. */
export function resolveDays(parts: Parts, options: DayOptions): Days | undefined {
  const { offset, weekday, edge, beside, around } = parts;
  let days = anchorOf(parts, options);
  if (!days) return undefined;
  if (offset && !isShorterThanDay(offset)) days = oneDay(addLength(days.start, offset));
  if (around) return periodOf(days.start, around);
  if (beside) return oneDay(onOrAfter(days.start.add({ days: beside.side > 0 ? 1 : -7 }), beside.weekday));
  if (weekday !== undefined) {
    const withinWeek = days.grain === 'week' || (offset && (parts.dayShift !== undefined || parts.now));
    if (withinWeek) return oneDay(inWeekOf(days.start, weekday));
    // "Friday in March" could be any of four, and "tomorrow, Friday" may contradict itself.
    if (
      days.grain !== 'day' ||
      (parts.dayShift !== undefined && days.start.dayOfWeek !== weekday && !parts.month)
    )
      return undefined;
  }
  return edge ? edgeOf(days, edge, options.today) : days;
}
