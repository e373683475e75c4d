import { DEMO_OFFICES, type DemoOffice, stableId } from '@atrium/demo-company';
import type { Temporal } from '@atrium/time';
import type { Office, Placement } from '../calendar/history.js';
import { calendarOf, isWorkingDay, shiftSpan, type Span } from '../calendar/work-days.js';
import { OFFICE_HOURS } from '../schedules/schedules.js';

export type DemoSchedule = Placement['schedule'] & { id: string; name: string };

function scheduleOf(name: string, weekdays: number[], startHour: number, endHour: number): DemoSchedule {
  const shifts = weekdays.map((weekday) => ({
    weekday,
    startMinute: startHour * 60,
    endMinute: endHour * 60,
  }));
  return { id: stableId(`schedule/${name}`), name, graceMinutes: OFFICE_HOURS.graceMinutes, shifts };
}

const USUAL = { ...OFFICE_HOURS, id: stableId('schedule/office-hours'), name: 'Office hours' };
const PART_TIME = scheduleOf('Part time', [1, 2, 4], 9, 15);
const NIGHTS = scheduleOf('Night support', [1, 2, 3, 4, 5], 22, 30);

export const DEMO_SCHEDULES = [USUAL, PART_TIME, NIGHTS];

/** By staff number. Everyone else keeps office hours. */
export const OWN_SCHEDULES: [staffNumbers: string[], office: DemoOffice, schedule: DemoSchedule][] = [
  [['01030', '01050', '01078'], DEMO_OFFICES.warsaw, PART_TIME],
  [['03040', '03041'], DEMO_OFFICES.newYork, NIGHTS],
];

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
  schedule: DemoSchedule;
  annualDays: number;
  now: number;
  today: Temporal.PlainDate;
  days: DemoDay[];
}

export function demoSites(start: Temporal.Instant): Promise<Site[]> {
  return Promise.all(Object.values(DEMO_OFFICES).map((office) => siteOf(office, start)));
}

export async function siteOf(
  { code, name, timeZone, currency, country }: DemoOffice,
  start: Temporal.Instant,
  schedule: DemoSchedule = USUAL,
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
    leaveFromYear: recordsFrom.year,
  };
  const history = {
    employments: [{ firstDay: recordsFrom, lastDay: null }],
    placements: [{ validFrom: recordsFrom, office, schedule, managerId: null, department: '' }],
  };
  const calendar = await calendarOf(history, recordsFrom, today.add({ days: PLANNED_DAYS_AHEAD }));
  const days = calendar.filter(isWorkingDay).flatMap((day) => {
    const shift = shiftSpan(day);
    return shift ? [{ ...shift, date: day.date.toString(), year: day.date.year }] : [];
  });
  return { office, schedule, annualDays: ANNUAL_DAYS[code] ?? 20, now: start.epochMilliseconds, today, days };
}
