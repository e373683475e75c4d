import { DEMO_OFFICES, type DemoOffice, stableId } from '@atrium/demo-company';
import type { Temporal } from '@atrium/time';
import { calendarOf, isWorkingDay, shiftSpan, type Span } from '../calendar/work-days.js';
import type { Office, Placement } from '../people/history.js';

export const OFFICE_HOURS: Placement['schedule'] = {
  graceMinutes: 5,
  shifts: [1, 2, 3, 4, 5].map((weekday) => ({ weekday, startMinute: 9 * 60, endMinute: 17 * 60 })),
};

const ANNUAL_DAYS: Record<string, number> = { warsaw: 26, shanghai: 20, 'new-york': 22 };
const PLANNED_DAYS_AHEAD = 60;

/** Plain values, because every person's history walks over each of them. */
export interface DemoDay extends Span {
  date: string;
  year: number;
}

/** An office with its working days, from the start of its records until some weeks after the clock's start. */
export interface Site {
  office: Office;
  annualDays: number;
  now: number;
  today: Temporal.PlainDate;
  days: DemoDay[];
}

export function demoSites(start: Temporal.Instant): Promise<Site[]> {
  return Promise.all(Object.values(DEMO_OFFICES).map((office) => siteOf(office, start)));
}

async function siteOf(
  { code, name, timeZone, currency, country }: DemoOffice,
  start: Temporal.Instant,
): Promise<Site> {
  const today = start.toZonedDateTimeISO(timeZone).toPlainDate();
  const recordsFrom = today.with({ day: 1 }).subtract({ years: 1 });
  const office = {
    id: stableId(`office/${code}`),
    code,
    name,
    timeZone,
    currency,
    holidayRegion: country,
    recordsFrom,
  };
  const history = {
    employments: [{ firstDay: recordsFrom, lastDay: null }],
    placements: [{ validFrom: recordsFrom, office, schedule: OFFICE_HOURS, managerId: null, department: '' }],
  };
  const calendar = await calendarOf(history, recordsFrom, today.add({ days: PLANNED_DAYS_AHEAD }));
  const days = calendar.filter(isWorkingDay).flatMap((day) => {
    const shift = shiftSpan(day);
    return shift ? [{ ...shift, date: day.date.toString(), year: day.date.year }] : [];
  });
  return { office, annualDays: ANNUAL_DAYS[code] ?? 20, now: start.epochMilliseconds, today, days };
}
