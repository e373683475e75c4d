import { type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import type { Db } from '../../db.js';
import type { Prisma } from '../../generated/prisma/client.js';
import type { Employee } from '../../people/employees.js';
import { placementOn, todayOf } from '../../people/history.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { type AccountOf, loadAccounts } from './accounts.js';
import { type Outlook, outlookOf } from './balance.js';
import { entriesDue, yearsOf } from './ledger.js';

/** By employee, and then by type of leave. */
export type Outlooks = Map<string, Record<string, Outlook>>;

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
  const recordedAt = toTimeColumn(now);
  const data: Prisma.LeaveEntryCreateManyInput[] = [];
  const ledgers = employees.map((employee) => {
    const day = todayOf(employee, now);
    const today = day.toString();
    const outlook: Record<string, Outlook> = {};
    for (const type of types) {
      const account = accountOf(employee, type);
      const years = yearsOf(account, today);
      outlook[type.code] = outlookOf(years, today);
      for (const { kind, effectiveOn, days } of entriesDue(account, today, today, years))
        data.push({ kind, days, recordedAt, employeeId: employee.id, typeCode: type.code, effectiveOn: toDateColumn(effectiveOn) });
    }
    return { employee_id: employee.id, due_at: nextDue(employee, day), outlook };
  });
  if (data.length > 0) await db.leaveEntry.createMany({ data });
  await db.$executeRaw`
    INSERT INTO leave_ledgers_due SELECT * FROM json_populate_recordset(NULL::leave_ledgers_due, ${JSON.stringify(ledgers)}::json)
    ON CONFLICT (employee_id) DO UPDATE SET due_at = excluded.due_at, outlook = excluded.outlook`;
  return new Map(ledgers.map(({ employee_id: id, outlook }) => [id, outlook]));
}

/** Entries fall due only on the last and the first day of a month. */
function nextDue(employee: Employee, today: Temporal.PlainDate): Date {
  const day = today.day < today.daysInMonth ? today.with({ day: today.daysInMonth }) : today.add({ days: 1 });
  return toTimeColumn(day.toZonedDateTime(placementOn(employee, today).office.timeZone));
}
