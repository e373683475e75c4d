import type { Localized } from '@atrium/contracts';
import { eachDay, type Temporal } from '@atrium/time';
import { type History, isEmployedOn, type Office, placementOn, type Shift } from '../people/history.js';
import { publicHolidays } from './holidays.js';

/** One day of one person, by the office and schedule that they had on it. */
export interface CalendarDay {
  date: Temporal.PlainDate;
  employed: boolean;
  office: Office;
  graceMinutes: number;
  /** The weekday's usual shift, also on a holiday. */
  shift?: Shift;
  holiday?: Localized;
}

/** In epoch milliseconds. */
export interface Span {
  start: number;
  end: number;
}

export function calendarOf(
  history: History,
  from: Temporal.PlainDate,
  to: Temporal.PlainDate,
): Promise<CalendarDay[]> {
  return Promise.all(
    eachDay(from, to).map(async (date) => {
      const { office, schedule } = placementOn(history, date);
      const holidays = office.holidayRegion
        ? await publicHolidays(office.holidayRegion, date.year)
        : undefined;
      return {
        date,
        office,
        employed: isEmployedOn(history, date),
        graceMinutes: schedule.graceMinutes,
        shift: schedule.shifts.find(({ weekday }) => weekday === date.dayOfWeek),
        holiday: holidays?.get(date.toString()),
      };
    }),
  );
}

export function isWorkingDay({ employed, shift, holiday }: CalendarDay): boolean {
  return employed && shift !== undefined && !holiday;
}

/** The moment at which the office's clocks show this many minutes after the day's midnight. */
export function momentOf({ date, office }: CalendarDay, minutes: number): number {
  return date.toPlainDateTime().add({ minutes }).toZonedDateTime(office.timeZone).epochMilliseconds;
}

export function shiftSpan(day: CalendarDay): Span | undefined {
  const { shift } = day;
  return shift && { start: momentOf(day, shift.startMinute), end: momentOf(day, shift.endMinute) };
}
