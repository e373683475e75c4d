import { type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import type { Db } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import { isBefore } from '../../people/history.js';
import { settleAccounts } from '../ledger/accounts.js';

/** Gives back leave that a leaver will never take. What they booked for a later spell of employment stays. */
export async function cancelLeaveAfter(
  db: Db,
  leaver: Employee,
  lastDay: Temporal.PlainDate,
  now: Temporal.ZonedDateTime,
): Promise<void> {
  const nextSpell = leaver.employments.find(({ firstDay }) => isBefore(lastDay, firstDay));
  const { count } = await db.leaveRequest.updateMany({
    where: {
      employeeId: leaver.id,
      status: { in: ['pending', 'approved'] },
      firstDay: { gt: toDateColumn(lastDay), lt: nextSpell && toDateColumn(nextSpell.firstDay) },
    },
    data: { status: 'cancelled', decidedBy: null, decidedAt: toTimeColumn(now) },
  });
  if (count > 0) await settleAccounts(db, [leaver], now);
}
