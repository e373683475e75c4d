import { dateAt, Temporal } from '@atrium/time';

type Day = Temporal.PlainDate;

export const COMPANY_DAY_KINDS = ['day_off', 'make_up', 'ordinary'] as const;

export interface CompanyDay {
  kind: (typeof COMPANY_DAY_KINDS)[number];
  name: string;
  version: number;
}

export interface Office {
  id: string;
  code: string;
  name: string;
  timeZone: string;
  currency: string;
  holidayRegion: string | null;
  recordsFrom: Day;
  leaveFromYear: number;
  /** By ISO date. */
  companyDays?: ReadonlyMap<string, CompanyDay>;
}

/** Wall-clock minutes from the midnight of its weekday. A night shift ends past 1440. */
export interface Shift {
  weekday: number;
  startMinute: number;
  endMinute: number;
  /** The start and the end of each unpaid break, in order. */
  breaks?: number[];
}

export interface Placement {
  validFrom: Day;
  office: Office;
  schedule: { graceMinutes: number; shifts: Shift[]; earnsWholeDays?: boolean };
  managerId: string | null;
  department: string;
}

export interface Employment {
  firstDay: Day;
  lastDay: Day | null;
}

/** Both lists run from the oldest to the newest. */
export interface History {
  employments: Employment[];
  placements: Placement[];
}

export function isBefore(day: Day, other: Day): boolean {
  return Temporal.PlainDate.compare(day, other) < 0;
}

/** Before someone's first placement it is that one, so a person who has yet to join has an office. */
export function placementOn<Placed extends Placement>(
  { placements }: { placements: Placed[] },
  day: Day,
): Placed {
  const placement = placements.findLast(({ validFrom }) => !isBefore(day, validFrom)) ?? placements[0];
  if (!placement) throw new Error('An employee has no placement');
  return placement;
}

export function isEmployedOn({ employments }: History, day: Day): boolean {
  return employments.some(
    ({ firstDay, lastDay }) => !isBefore(day, firstDay) && !(lastDay && isBefore(lastDay, day)),
  );
}

/** The date in the person's own office, which a manager elsewhere may not share. */
export function todayOf(history: History, now: Temporal.ZonedDateTime): Day {
  return dayAt(history, now.epochMilliseconds, now.timeZoneId);
}

/** `roughZone` only settles which office they are in. */
export function dayAt(history: History, moment: number, roughZone: string = 'UTC'): Day {
  return dateAt(moment, placementOn(history, dateAt(moment, roughZone)).office.timeZone);
}

/** The spell that holds on a day, or else the next to begin, or else the last. */
export function spellAround({ employments }: History, day: Day): Employment {
  const spell = employments.find(({ lastDay }) => !lastDay || !isBefore(lastDay, day)) ?? employments.at(-1);
  if (!spell) throw new Error('An employee has no employment');
  return spell;
}
