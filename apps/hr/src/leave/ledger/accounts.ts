import { type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import type { Db } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import { placementOn, todayOf } from '../../people/history.js';
import { hasBalance, type LeaveType, loadLeaveTypes } from '../leave-types.js';
import { type Account, entriesDue, type Entry, type SpentDay } from './ledger.js';

export type AccountOf = (employee: Employee, type: LeaveType) => Account;

type Owned<Row> = Row & { owner: string };

/** Two queries, however many people. */
export async function loadAccounts(db: Db, employees: Pick<Employee, 'id'>[]): Promise<AccountOf> {
  const ids = employees.map(({ id }) => id);
  const entryRows = await db.$queryRaw<Owned<Entry>[]>`
    SELECT employee_id || type_code AS owner, kind::text, effective_on::text AS "effectiveOn", days::float8
    FROM leave_entries WHERE employee_id = ANY(${ids}::uuid[])`;
  const spentRows = await db.$queryRaw<Owned<SpentDay>[]>`
    SELECT employee_id || type_code AS owner, request_id::text AS "requestId", date::text, status::text,
           (CASE WHEN half IS NULL THEN 1 ELSE 0.5 END)::float8 AS days
    FROM leave_requests AS request JOIN leave_days AS day ON day.request_id = request.id
    WHERE employee_id = ANY(${ids}::uuid[]) AND status IN ('pending', 'approved')`;
  const entries = Map.groupBy(entryRows, ({ owner }) => owner);
  const spent = Map.groupBy(spentRows, ({ owner }) => owner);
  return (employee, { code, allowances }) => ({
    history: employee,
    allowances,
    entries: entries.get(employee.id + code) ?? [],
    spent: spent.get(employee.id + code) ?? [],
  });
}

/** Changes to one person's leave take turns, so each sees what the one before it did. */
export async function lockAccounts(db: Db, employeeIds: string[]): Promise<void> {
  await db.$executeRaw`SELECT FROM employees WHERE id = ANY(${employeeIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** Writes the entries that have fallen due, and any that correct earlier ones. Lock the accounts first. */
export async function settleAccounts(
  db: Db,
  employees: Employee[],
  now: Temporal.ZonedDateTime,
): Promise<void> {
  const types = (await loadLeaveTypes(db)).filter(hasBalance);
  const accountOf = await loadAccounts(db, employees);
  const data = employees.flatMap((employee) => {
    const today = todayOf(employee, now).toString();
    return types.flatMap((type) =>
      entriesDue(accountOf(employee, type), today).map(({ kind, effectiveOn, days }) => ({
        kind,
        days,
        employeeId: employee.id,
        typeCode: type.code,
        effectiveOn: toDateColumn(effectiveOn),
        recordedAt: toTimeColumn(now),
      })),
    );
  });
  if (data.length > 0) await db.leaveEntry.createMany({ data });

  const next = employees.map((employee) => ({ employee_id: employee.id, due_at: nextDue(employee, now) }));
  await db.$executeRaw`
    INSERT INTO leave_ledgers_due SELECT * FROM json_populate_recordset(NULL::leave_ledgers_due, ${JSON.stringify(next)}::json)
    ON CONFLICT (employee_id) DO UPDATE SET due_at = excluded.due_at`;
}

/** Entries fall due only on the last and the first day of a month. */
function nextDue(employee: Employee, now: Temporal.ZonedDateTime): Date {
  const today = todayOf(employee, now);
  const day = today.day < today.daysInMonth ? today.with({ day: today.daysInMonth }) : today.add({ days: 1 });
  return toTimeColumn(day.toZonedDateTime(placementOn(employee, today).office.timeZone));
}
