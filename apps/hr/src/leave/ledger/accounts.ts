import { dayAt } from '../../calendar/history.js';
import { idsOf } from '../../common/records.js';
import type { Db } from '../../db.js';
import { type Employee, loadEmployee, lockEmployee } from '../../people/employees.js';
import { type ChargedDay, countDays } from '../charge.js';
import type { LeaveType } from '../leave-types.js';
import type { Account, Entry, SpentDay } from './ledger.js';

export type AccountOf = (employee: Employee, type: LeaveType) => Account;

type Owned<Row> = Row & { owner: string };

/** Three queries, however many people. */
export async function loadAccounts(db: Db, employees: Pick<Employee, 'id'>[]): Promise<AccountOf> {
  const ids = idsOf(employees);
  // Before the entries, which are then at least as new. A ledger with no outlook may lack corrections.
  const dueRows = await db.$queryRaw<{ employeeId: string; dueAt: Date }[]>`
    SELECT employee_id AS "employeeId", due_at AS "dueAt" FROM leave_ledgers_due
    WHERE employee_id = ANY(${ids}::uuid[]) AND outlook IS NOT NULL`;
  const entryRows = await db.$queryRaw<Owned<Entry>[]>`
    SELECT employee_id || type_code AS owner, kind::text, effective_on::text AS "effectiveOn", days::float8
    FROM leave_entries WHERE employee_id = ANY(${ids}::uuid[])`;
  const spentRows = await db.$queryRaw<Owned<Omit<SpentDay, 'days'> & Omit<ChargedDay, 'date'>>[]>`
    SELECT employee_id || type_code AS owner, request_id::text AS "requestId", date::text, status::text,
           day.half::text, share
    FROM leave_requests AS request JOIN leave_days AS day ON day.request_id = request.id
    WHERE employee_id = ANY(${ids}::uuid[]) AND status IN ('pending', 'approved')`;
  const due = new Map(dueRows.map(({ employeeId, dueAt }) => [employeeId, dueAt.getTime()]));
  const entries = Map.groupBy(entryRows, ({ owner }) => owner);
  const spent = Map.groupBy(
    spentRows.map((row) => ({ ...row, days: countDays([row]) })),
    ({ owner }) => owner,
  );
  return (employee, { code, allowances }) => {
    const dueAt = due.get(employee.id);
    return {
      history: employee,
      allowances,
      entries: entries.get(employee.id + code) ?? [],
      settledBefore: dueAt === undefined ? undefined : dayAt(employee, dueAt).toString(),
      spent: spent.get(employee.id + code) ?? [],
    };
  };
}

/** Changes to one person's leave take turns, so each sees what the one before it did. */
export async function lockAccounts(db: Db, employeeIds: string[]): Promise<void> {
  await db.$executeRaw`SELECT FROM employees WHERE id = ANY(${employeeIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** The person as they are once it is locked: their calendar may have changed while this waited. */
export async function lockAccount(db: Db, employeeId: string): Promise<Employee> {
  await lockEmployee(db, employeeId);
  return loadEmployee(db, employeeId);
}
