import { type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import { todayOf } from '../../calendar/history.js';
import type { Context } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import { hasBalance, type LeaveType } from '../leave-types.js';
import { dayCount } from '../messages.js';
import { loadAccounts } from './accounts.js';
import { balanceOf, overdraft } from './balance.js';
import { type Entry, total } from './ledger.js';
import { refuse } from './refusals.js';
import { settleAccounts } from './settle.js';

export interface Adjustment {
  employee: Employee;
  type: LeaveType;
  /** By default this year. */
  year?: number;
  /** Days to add, negative to take away; or what should be available afterwards. */
  change: { by: number } | { to: number };
  reason: string;
}

export interface Adjusted {
  /** Undefined if the balance was already as it should be. */
  id?: string;
  year: number;
  days: number;
  available: number;
}

/** The day on which something said today about a year's balance takes effect. */
export function dayWithin(year: number, today: Temporal.PlainDate): string {
  return year === today.year ? today.toString() : `${year}-${year < today.year ? '12-31' : '01-01'}`;
}

/** Lock the account first. */
export async function adjustBalance({ db, now, caller }: Context, adjustment: Adjustment): Promise<Adjusted> {
  const { employee, type, change, reason } = adjustment;
  const today = todayOf(employee, now);
  const year = adjustment.year ?? today.year;
  if (!hasBalance(type)) throw refuse.noBalance({ type: type.name });
  if (Math.abs(year - today.year) > 1) throw refuse.yearOutOfReach();

  const before = (await loadAccounts(db, [employee]))(employee, type);
  const asOf = today.toString();
  const { available } = balanceOf(before, year, asOf);
  const days = 'by' in change ? change.by : total([{ days: change.to }], [{ days: available }]);
  if (days === 0) return { year, days, available };

  const effectiveOn = dayWithin(year, today);
  const entry: Entry = { kind: 'adjustment', effectiveOn, days };
  const after = { ...before, entries: [...before.entries, entry] };
  const short = overdraft(before, after, asOf);
  if (short) throw refuse.wouldOverdraw({ year: String(short.year), days: dayCount(short.days) });
  const { id } = await db.leaveEntry.create({
    data: {
      ...entry,
      reason,
      employeeId: employee.id,
      typeCode: type.code,
      effectiveOn: toDateColumn(effectiveOn),
      recordedBy: caller.subject,
      recordedAt: toTimeColumn(now),
    },
  });
  await settleAccounts(db, [employee], now);
  return { id, year, days, available: balanceOf(after, year, asOf).available };
}
