import type { Locale } from '@atrium/contracts';
import type { Column } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import {
  COMPANY_DAY_KINDS,
  type CompanyDay,
  type Office,
  placementOn,
  todayOf,
} from '../calendar/history.js';
import { publicHolidays } from '../calendar/holidays.js';
import { messages as common } from '../common/messages.js';
import type { Context, Db } from '../db.js';
import { findOffice, loadOffices, officeField } from '../organisation/offices.js';
import { loadEmployees } from '../people/employees.js';
import { messages } from './messages.js';

export const calendarEntrySchema = z.object({
  date: z.string(),
  name: z.string(),
  working: z.boolean(),
  /** Only on the office's own days. */
  kind: z.enum(COMPANY_DAY_KINDS).optional(),
});
export type CalendarEntry = z.infer<typeof calendarEntrySchema>;

/** The public calendar with the office's own days over it, those that cancel a holiday included. */
export async function officeCalendar(office: Office, year: number, locale: Locale): Promise<CalendarEntry[]> {
  const days = new Map<string, CalendarEntry>();
  for (const [date, { name, working }] of office.holidayRegion
    ? await publicHolidays(office.holidayRegion, year)
    : []) {
    days.set(date, { date, working, name: name[locale] });
  }
  for (const [date, { name, kind }] of office.companyDays ?? []) {
    days.set(date, { date, name, kind, working: kind !== 'day_off' });
  }
  return [...days.values()]
    .filter(({ date }) => date.startsWith(`${year}-`))
    .toSorted((one, other) => one.date.localeCompare(other.date));
}

export const isObserved = ({ kind }: CalendarEntry): boolean => kind !== 'ordinary';

function kindOf({ kind, working }: CalendarEntry): Message {
  return messages[kind ?? (working ? 'make_up' : 'publicHoliday')]();
}

export const CALENDAR_COLUMNS: Column<CalendarEntry>[] = [
  { label: common.date(), cell: ({ date }) => format.date(date), sort: 'date' },
  { label: common.name(), cell: ({ name }) => name, sort: 'name' },
  { label: messages.kind(), cell: kindOf },
];

/** The one named, or else the caller's own, or else the first. Undefined in a company that has none. */
export async function officeMeant(
  { db, caller, now }: Context,
  name: string | undefined,
): Promise<Office | undefined> {
  if (name) return findOffice(db, name);
  const [own] = caller.employeeId ? await loadEmployees(db, [caller.employeeId]) : [];
  return own ? placementOn(own, todayOf(own, now)).office : (await loadOffices(db))[0];
}

/** By hand, so that the withdrawal of an import no longer touches the day. */
export async function storeCompanyDay(
  db: Db,
  officeId: string,
  day: string,
  { kind, name }: Omit<CompanyDay, 'version'>,
): Promise<void> {
  const key = { officeId, date: toDateColumn(day) };
  await db.companyDay.upsert({
    where: { officeId_date: key },
    create: { ...key, kind, name },
    update: { kind, name, importId: null, version: { increment: 1 }, replaced: { deleteMany: {} } },
  });
}

export const usualOfficeField = officeField('It may be left out if there is only one');
