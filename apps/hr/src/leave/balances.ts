import { fromDateColumn, Temporal, toDateColumn } from '@atrium/time';
import type { Context } from '../db.js';
import type { Employee } from '../people/employees.js';
import { placementOn, todayOf } from '../people/history.js';
import { bookedDays } from './booked-days.js';
import type { LeaveType } from './leave-types.js';
import { allowanceFor, type Balance, balanceOf, type LedgerEntry } from './ledger.js';

export interface TypeBalance extends Balance {
  type: LeaveType;
  /** The year's allowance while the ledger has no grant for it. It is counted as if it were there. */
  ungranted?: LedgerEntry;
}

export async function balancesOf(
  { db, now }: Context,
  employee: Employee,
  types: LeaveType[],
  year: number,
): Promise<TypeBalance[]> {
  const [first, last] = [new Temporal.PlainDate(year, 1, 1), new Temporal.PlainDate(year, 12, 31)];
  const rows = await db.leaveEntry.findMany({
    where: { employeeId: employee.id, effectiveOn: { gte: toDateColumn(first), lte: toDateColumn(last) } },
  });
  const booked = await bookedDays(db, employee.id, first, last);
  const today = todayOf(employee, now);

  return types.map((type) => {
    const own = rows.filter(({ typeCode }) => typeCode === type.code);
    const entries = own.map((row) => ({
      effectiveOn: fromDateColumn(row.effectiveOn),
      days: row.days.toNumber(),
    }));
    const ungranted = own.some(({ kind }) => kind === 'grant') ? undefined : grantDue(employee, type, first);
    if (ungranted) entries.push(ungranted);
    const spent = booked.filter((day) => day.type === type.code);
    return { type, ungranted, ...balanceOf(year, today, entries, spent) };
  });
}

function grantDue(employee: Employee, type: LeaveType, newYear: Temporal.PlainDate): LedgerEntry | undefined {
  const { office } = placementOn(employee, newYear);
  if (type.yearlyDays === null || newYear.year < office.recordsFrom.year) return undefined;
  const yearlyDays = type.allowances.get(office.id) ?? type.yearlyDays;
  return { effectiveOn: newYear, days: allowanceFor(newYear.year, yearlyDays, employee.employments) };
}
