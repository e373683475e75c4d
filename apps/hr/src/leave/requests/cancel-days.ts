import { format } from '@atrium/messages';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import type { History } from '../../calendar/history.js';
import { calendarOf } from '../../calendar/work-days.js';
import { checkOrder, isoDate } from '../../common/dates.js';
import type { Db } from '../../db.js';
import { refuse } from './refusals.js';
import { type LeaveRequest, type RequestRow, WHOLE_REQUEST } from './stored-request.js';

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

/** `from` alone is that one day, and neither is every day. */
export function isWithin({ from, to = from }: DayRange, date: string): boolean {
  return date >= (from ?? '') && date <= (to ?? date);
}

/** The request, as if it held only its days within a range. */
export function partOf(row: RequestRow, range: DayRange): RequestRow {
  const { from, to = from } = range;
  if (!to) return row;
  if (from) checkOrder(from, to);
  const days = row.days.filter(({ date }) => isWithin(range, isoDate(date)));
  const [first, last] = [days[0], days.at(-1)];
  if (first && last) return { ...row, days, firstDay: first.date, lastDay: last.date };
  throw refuse.notAmongDays({
    asked: format.dates(from ?? to, to),
    dates: format.dates(isoDate(row.firstDay), isoDate(row.lastDay)),
  });
}

type Stretch = Pick<RequestRow, 'firstDay' | 'lastDay'>;

/**
 * What stays on either side of a range. It keeps the days that cost nothing for now, such as a holiday or a sick
 * day, since they may come to cost again.
 */
export async function restOf(
  owner: History,
  row: RequestRow,
  range: DayRange,
  interrupted: string[],
): Promise<Stretch[]> {
  const held = new Set([...row.days.map(({ date }) => isoDate(date)), ...interrupted]);
  const calendar = await calendarOf(owner, fromDateColumn(row.firstDay), fromDateColumn(row.lastDay));
  const dates = calendar.flatMap(({ date, shift }) =>
    shift || held.has(date.toString()) ? date.toString() : [],
  );
  const outside = dates.filter((date) => !isWithin(range, date));
  const { before = [], after = [] } = Object.groupBy(outside, (date) =>
    date < (range.from ?? '') ? 'before' : 'after',
  );
  const isHeld = (date: string): boolean => held.has(date);
  const [last, first] = [before.at(-1), after[0]];
  const rest: Stretch[] = [];
  if (last && before.some(isHeld)) rest.push({ firstDay: row.firstDay, lastDay: toDateColumn(last) });
  if (first && after.some(isHeld)) rest.push({ firstDay: toDateColumn(first), lastDay: row.lastDay });
  return rest;
}

/** Days on the far side of a gap become a request of their own, with the same status and decision. */
export async function removeDays(
  db: Db,
  row: RequestRow,
  part: RequestRow,
  [kept, split]: Stretch[],
): Promise<RequestRow[]> {
  const { id, revision: _revision, employee: _employee, type: _type, days: _days, ...shared } = row;
  await db.leaveDay.deleteMany({ where: { requestId: id, date: { gte: part.firstDay, lte: part.lastDay } } });
  await db.leaveRequest.update({ where: { id }, data: { ...kept, revision: { increment: 1 } } });
  const ids = [id];
  if (split) {
    const second = await db.leaveRequest.create({ data: { ...shared, ...split }, select: { id: true } });
    await db.leaveDay.updateMany({
      where: { requestId: id, date: { gte: split.firstDay } },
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
