import { isoDate } from '../../common/dates.js';
import type { Db } from '../../db.js';
import type { RequestRow } from './stored-request.js';

/** The dates of a request on which sickness stands in for it. It charges them again if that is cancelled. */
export async function interruptedDates(
  db: Db,
  { employeeId, firstDay, lastDay, type }: RequestRow,
): Promise<string[]> {
  if (type.interrupts) return [];
  const days = await db.leaveDay.findMany({
    where: {
      date: { gte: firstDay, lte: lastDay },
      request: { employeeId, status: 'approved', type: { interrupts: true } },
    },
  });
  return days.map(({ date }) => isoDate(date));
}
