import { fromTimeColumn, MINUTE_MS, type Temporal } from '@atrium/time';

/** Between two times of day in one zone, from Monday to Friday unless the calendar says otherwise. */
export interface WorkingHours {
  opens: string;
  closes: string;
  timeZone: string;
  /** ISO dates. */
  daysOff?: string[];
  makeUpDays?: string[];
}

const FRIDAY = 5;

/** The working spans from the day of `from` on, in epoch milliseconds. */
function* spansFrom(
  from: Date,
  { opens, closes, timeZone, daysOff = [], makeUpDays = [] }: WorkingHours,
): Generator<[number, number], never> {
  const at = (day: Temporal.PlainDate, plainTime: string): number =>
    day.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;
  for (let day = fromTimeColumn(from, timeZone).toPlainDate(); ; day = day.add({ days: 1 }))
    if (day.dayOfWeek <= FRIDAY ? !daysOff.includes(day.toString()) : makeUpDays.includes(day.toString()))
      yield [at(day, opens), at(day, closes)];
}

export function addWorkingMinutes(from: Date, minutes: number, hours: WorkingHours): Date {
  const spans = spansFrom(from, hours);
  for (let left = minutes * MINUTE_MS; ;) {
    const [opens, closes] = spans.next().value;
    const start = Math.max(opens, from.getTime());
    if (start + left <= closes) return new Date(start + left);
    left -= Math.max(closes - start, 0);
  }
}

export function workingMinutesBetween(from: Date, to: Date, hours: WorkingHours): number {
  let worked = 0;
  for (const [opens, closes] of spansFrom(from, hours)) {
    if (opens >= to.getTime()) break;
    worked += Math.max(Math.min(closes, to.getTime()) - Math.max(opens, from.getTime()), 0);
  }
  return Math.round(worked / MINUTE_MS);
}

export function minutesADay({ opens, closes }: Pick<WorkingHours, 'opens' | 'closes'>): number {
  const minuteOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  return minuteOf(closes) - minuteOf(opens);
}
