import { memoize, Temporal, toTimeColumn } from '@atrium/time';
import { placementOn, todayOf } from '../../calendar/history.js';
import type { Db } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { type AccountOf, loadAccounts } from './accounts.js';
import { type Outlook, outlookOf } from './balance.js';
import { entriesDue, type Entry, yearsOf } from './ledger.js';

/** By employee, and then by type of leave. */
export type Outlooks = Map<string, Record<string, Outlook>>;

/** Entries fall due only on the last and the first day of a month. */
const nextDue = memoize((isoDate: string, timeZone: string) => {
  const today = Temporal.PlainDate.from(isoDate);
  const day = today.day < today.daysInMonth ? today.with({ day: today.daysInMonth }) : today.add({ days: 1 });
  return toTimeColumn(day.toZonedDateTime(timeZone)).toISOString();
});

/** As they were when each ledger was last settled. */
export async function storedOutlooks(db: Db, employeeIds: string[]): Promise<Outlooks> {
  const rows = await db.$queryRaw<{ id: string; outlook: Record<string, Outlook> }[]>`
    SELECT employee_id AS id, outlook FROM leave_ledgers_due
    WHERE employee_id = ANY(${employeeIds}::uuid[]) AND outlook IS NOT NULL`;
  return new Map(rows.map(({ id, outlook }) => [id, outlook]));
}

/** Writes the entries that have fallen due, and any that correct earlier ones. Lock the accounts first. */
export async function settleAccounts(
  db: Db,
  employees: Employee[],
  now: Temporal.ZonedDateTime,
  loaded?: AccountOf,
): Promise<Outlooks> {
  const types = (await loadLeaveTypes(db)).filter(hasBalance);
  const accountOf = loaded ?? (await loadAccounts(db, employees));
  const due: (Entry & { employeeId: string; typeCode: string })[] = [];
  const ledgers = employees.map((employee) => {
    const day = todayOf(employee, now);
    const today = day.toString();
    const outlook: Record<string, Outlook> = {};
    for (const type of types) {
      const account = accountOf(employee, type);
      const years = yearsOf(account, today);
      outlook[type.code] = outlookOf(years, today);
      for (const entry of entriesDue(account, today, today, years))
        due.push({ ...entry, employeeId: employee.id, typeCode: type.code });
    }
    return {
      employee_id: employee.id,
      due_at: nextDue(today, placementOn(employee, day).office.timeZone),
      outlook,
    };
  });
  if (due.length > 0) {
    await db.$executeRaw`
      INSERT INTO leave_entries (id, recorded_at, employee_id, type_code, kind, effective_on, days)
      SELECT gen_random_uuid(), ${toTimeColumn(now)}::timestamptz, * FROM json_to_recordset(${JSON.stringify(due)}::json)
        AS given ("employeeId" uuid, "typeCode" text, kind leave_entry_kind, "effectiveOn" date, days numeric)`;
  }
  await db.$executeRaw`
    INSERT INTO leave_ledgers_due SELECT * FROM json_populate_recordset(NULL::leave_ledgers_due, ${JSON.stringify(ledgers)}::json)
    ON CONFLICT (employee_id) DO UPDATE SET due_at = excluded.due_at, outlook = excluded.outlook`;
  return new Map(ledgers.map(({ employee_id: id, outlook }) => [id, outlook]));
}
