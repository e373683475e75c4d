import { Temporal } from '@atrium/time';
import type { Edge, Length, Parts, Unit } from './parts.js';

type Day = Temporal.PlainDate;

/** Whole days, the end excluded. */
export interface Days {
  start: Day;
  end: Day;
  grain: 'day' | 'week' | 'month' | 'quarter' | 'year';
}

const MONTHS_IN: Partial<Record<Unit, number>> = { month: 1, quarter: 3, half: 6, year: 12 };
const GRAINS: Partial<Record<Unit, Days['grain']>> = {
  week: 'week',
  fortnight: 'week',
  month: 'month',
  quarter: 'quarter',
  half: 'quarter',
  year: 'year',
};
const THURSDAY = 4;
const SATURDAY = 6;

export function isBefore(a: Day, b: Day): boolean {
  return Temporal.PlainDate.compare(a, b) < 0;
}

export function oneDay(start: Day): Days {
  return { start, end: start.add({ days: 1 }), grain: 'day' };
}

/** Working days here are Monday to Friday: only a department's server knows the holidays. */
export function addLength(day: Day, { count, unit, days: extra = 0 }: Length): Day {
  const months = MONTHS_IN[unit];
  if (months) return day.add({ months: months * count, days: extra });
  if (unit !== 'workday')
    return day.add({ days: count * (unit === 'day' ? 1 : unit === 'fortnight' ? 14 : 7) });
  let days = 0;
  for (let left = Math.abs(count); left > 0;) {
    days += Math.sign(count);
    if ((((day.dayOfWeek - 1 + days) % 7) + 7) % 7 < SATURDAY - 1) left -= 1;
  }
  return day.add({ days });
}

/** The given weekday of the week, from Monday to Sunday, that holds the day. */
export function inWeekOf(day: Day, weekday: number): Day {
  return day.add({ days: weekday - day.dayOfWeek });
}

export function onOrAfter(day: Day, weekday: number): Day {
  return day.add({ days: (weekday - day.dayOfWeek + 7) % 7 });
}

/** Western Easter Sunday, by the anonymous Gregorian algorithm. */
export function easterOf(year: number): Day {
  const [golden, century, rest] = [year % 19, Math.floor(year / 100), year % 100];
  const moon = Math.floor((century - Math.floor((century + 8) / 25) + 1) / 3);
  const epact = (19 * golden + century - Math.floor(century / 4) - moon + 15) % 30;
  const toSunday = (32 + 2 * (century % 4) + 2 * Math.floor(rest / 4) - epact - (rest % 4)) % 7;
  const days = epact + toSunday - 7 * Math.floor((golden + 11 * epact + 22 * toSunday) / 451);
  return new Temporal.PlainDate(year, 3, 22).add({ days });
}

/** The calendar unit that holds the day, or one that many units away. */
export function periodOf(day: Day, unit: Unit, shift = 0): Days {
  if (unit === 'day' || unit === 'workday') return oneDay(addLength(day, { count: shift, unit }));
  const months = MONTHS_IN[unit];
  const first = months
    ? day.with({ month: day.month - ((day.month - 1) % months), day: 1 })
    : inWeekOf(day, unit === 'weekend' ? SATURDAY : 1);
  const start = addLength(first, { count: shift, unit });
  const end = unit === 'weekend' ? start.add({ days: 2 }) : addLength(start, { count: 1, unit });
  return { start, end, grain: GRAINS[unit] ?? 'day' };
}

/** As in ISO 8601, a week belongs to the month or year that holds its Thursday. */
export function nthIn(
  period: Days,
  nth: NonNullable<Parts['nth']>,
  weekday: number | undefined,
): Days | undefined {
  const { index, unit, count = 1 } = nth;
  const marker = unit === 'week' ? THURSDAY : unit === 'weekend' ? SATURDAY : unit ? undefined : weekday;
  const step = marker ? 'week' : (unit ?? 'day');
  const first = marker
    ? onOrAfter(index < 0 ? period.end : period.start, marker)
    : index < 0
      ? period.end
      : period.start;
  const origin =
    step === 'workday' && index > 0
      ? addLength(first.subtract({ days: 1 }), { count: 1, unit: step })
      : first;
  const day = addLength(origin, { count: index < 0 ? -count : (index - 1) * count, unit: step });
  if (isBefore(day, period.start) || !isBefore(day, period.end)) return undefined;
  if (!unit) return oneDay(day);
  return { ...periodOf(day, unit), end: periodOf(day, unit, count - 1).end };
}

/** Where the middle begins, the late part begins and the middle ends: in months for a year, else in days. */
const MARKS = { week: [1, 3, 5], month: [9, 15, 20], quarter: [30, 45, 60], year: [3, 6, 9] } as const;

export function edgeOf(period: Days, edge: Edge, today: Day): Days {
  if (period.grain === 'day') return period;
  const isUnderWay = isBefore(period.start, today) && isBefore(today, period.end);
  if (edge === 'rest') return { ...period, start: isUnderWay ? today : period.start };
  const unit = period.grain === 'year' ? 'months' : 'days';
  const marks = MARKS[period.grain];
  const mark = (index: 0 | 1 | 2): Day => period.start.add({ [unit]: marks[index] });
  if (edge === 'early') return { start: period.start, end: mark(1), grain: 'day' };
  if (edge === 'middle') return { start: mark(0), end: mark(2), grain: 'day' };
  return { start: isUnderWay && isBefore(mark(1), today) ? today : mark(1), end: period.end, grain: 'day' };
}
