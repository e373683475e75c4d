import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import type { Db } from '../../db.js';
import { checkOrder } from '../../organisation/checks.js';
import { requestMessages as messages } from './messages.js';
import { isoDate, type LeaveRequest, type RequestRow, WHOLE_REQUEST } from './stored-request.js';

export interface DayRange {
  from?: string;
  to?: string;
}

export interface Cancellation {
  earlier: LeaveRequest;
  /** The request with only the days that were cancelled. */
  cancelled: LeaveRequest;
  /** None, one, or the two on either side of those days. */
  remaining: LeaveRequest[];
}

/** The request, as if it held only its days within a range. `from` alone is that one day. */
export function partOf(row: RequestRow, { from, to = from }: DayRange): RequestRow {
  if (!to) return row;
  if (from) checkOrder(from, to);
  const days = row.days.filter(({ date }) => isoDate(date) >= (from ?? '') && isoDate(date) <= to);
  const [first, last] = [days[0], days.at(-1)];
  if (first && last) return { ...row, days, firstDay: first.date, lastDay: last.date };
  throw new Refusal({
    code: 'days_not_in_leave',
    reason: messages.notAmongDays({
      asked: format.dates(from ?? to, to),
      dates: format.dates(isoDate(row.firstDay), isoDate(row.lastDay)),
    }),
    nextStep: messages.pickItsDays(),
  });
}

/**
 * Takes some, but not all, of its days from a request, and returns what stays. Days on the far side of a gap
 * become a request of their own, with the same status and decision.
 */
export async function removeDays(db: Db, row: RequestRow, part: RequestRow): Promise<RequestRow[]> {
  const { id, revision: _revision, employee: _employee, type: _type, days, ...shared } = row;
  const lastBefore = days.findLast(({ date }) => date < part.firstDay)?.date;
  const firstAfter = days.find(({ date }) => date > part.lastDay)?.date;
  const before = lastBefore && { firstDay: row.firstDay, lastDay: lastBefore };
  const after = firstAfter && { firstDay: firstAfter, lastDay: row.lastDay };

  await db.leaveDay.deleteMany({ where: { requestId: id, date: { gte: part.firstDay, lte: part.lastDay } } });
  await db.leaveRequest.update({ where: { id }, data: { ...(before ?? after), revision: { increment: 1 } } });
  const ids = [id];
  if (before && after) {
    const second = await db.leaveRequest.create({ data: { ...shared, ...after }, select: { id: true } });
    await db.leaveDay.updateMany({
      where: { requestId: id, date: { gte: after.firstDay } },
      data: { requestId: second.id },
    });
    ids.push(second.id);
  }
  return db.leaveRequest.findMany({
    where: { id: { in: ids } },
    orderBy: { firstDay: 'asc' },
    include: WHOLE_REQUEST,
  });
}
