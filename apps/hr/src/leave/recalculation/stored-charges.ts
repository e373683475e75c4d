import { fromDateColumn, type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import { todayOf } from '../../calendar/history.js';
import type { Context, Db } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import { countDays } from '../charge.js';
import { loadLeaveTypes } from '../leave-types.js';
import { closedBefore } from '../ledger/closing.js';
import { affectsDays, type Change } from './changes.js';
import { type ChargedRequest, type Recharge, rechargesOf } from './recharge.js';

export interface Found {
  employee: Employee;
  recharges: Recharge[];
  /** Leave that is closed would charge other days too. */
  keptClosed: boolean;
  /** A change reaches into a month for which they have been paid. */
  wasPaid: boolean;
}

export const costOf = ({ lapsed, days }: Pick<Recharge, 'lapsed' | 'days'>): number =>
  lapsed ? 0 : countDays(days);

/** Compares what people's requests charge with what they should. It changes nothing. */
export async function findRecharges(
  db: Db,
  employees: Employee[],
  now: Temporal.ZonedDateTime,
  changesOf: (employee: Employee) => Change[],
): Promise<Found[]> {
  const people = employees
    .map((employee) => ({ employee, changes: changesOf(employee).filter(affectsDays) }))
    .filter(({ changes }) => changes.length > 0);
  const [since] = people.flatMap(({ changes }) => changes.map((change) => change.since)).toSorted();
  if (!since) return [];
  const ids = people.map(({ employee }) => employee.id);
  const [requests, paid] = [
    await loadCharged(
      db,
      people.map(({ employee }) => employee),
      since,
    ),
    await paidMonths(db, ids, since),
  ];

  const found: Found[] = [];
  for (const { employee, changes } of people) {
    const closed = closedBefore(employee, todayOf(employee, now).toString());
    const months = paid.get(employee.id) ?? [];
    const result = await rechargesOf(employee, requests.get(employee.id) ?? [], {
      changes,
      // Unpaid leave has been taken off that month's pay.
      isClosed: (type, date) => date < closed || (!type.paid && months.includes(date.slice(0, 7))),
    });
    const wasPaid = changes.some((change) =>
      months.some((month) => change.since.slice(0, 7) <= month && month <= change.until.slice(0, 7)),
    );
    found.push({ employee, ...result, wasPaid });
  }
  return found;
}

async function loadCharged(
  db: Db,
  employees: Employee[],
  since: string,
): Promise<Map<string, ChargedRequest[]>> {
  const spells = new Map(employees.map(({ id, employments }) => [id, employments.length]));
  const types = new Map((await loadLeaveTypes(db)).map((type) => [type.code, type]));
  const rows = await db.leaveRequest.findMany({
    where: {
      employeeId: { in: [...spells.keys()] },
      lastDay: { gte: toDateColumn(since) },
      OR: [{ status: { in: ['pending', 'approved'] } }, { lapsedFrom: { not: null } }],
    },
    include: { days: { orderBy: { date: 'asc' } } },
    orderBy: [{ requestedAt: 'asc' }, { id: 'asc' }],
  });
  const charged = rows.flatMap(
    ({ id, employeeId, typeCode, firstDay, lastDay, half, status, lapsedFrom, lapsedSpells, days }) => {
      const type = types.get(typeCode);
      if (!type || (lapsedFrom && (spells.get(employeeId) ?? 0) > (lapsedSpells ?? 0))) return [];
      return {
        id,
        employeeId,
        type,
        half,
        from: fromDateColumn(firstDay),
        to: fromDateColumn(lastDay),
        status: lapsedFrom ?? status,
        lapsed: lapsedFrom !== null,
        days: days.map((day) => ({ ...day, date: fromDateColumn(day.date) })),
      };
    },
  );
  return Map.groupBy(charged, ({ employeeId }) => employeeId);
}

async function paidMonths(db: Db, ids: string[], since: string): Promise<Map<string, string[]>> {
  const rows = await db.$queryRaw<{ id: string; months: string[] }[]>`
    SELECT employee_id AS id, array_agg(to_char(month, 'YYYY-MM')) AS months FROM payslips
    WHERE employee_id = ANY(${ids}::uuid[]) AND month >= date_trunc('month', ${since}::date)
      AND published_at IS NOT NULL AND withdrawn_at IS NULL
    GROUP BY employee_id`;
  return new Map(rows.map(({ id, months }) => [id, months]));
}

/** A request keeps its decision and its revision: it is for the same dates. */
export async function storeRecharges({ db, now, caller }: Context, found: Found[]): Promise<void> {
  const recharges = found.flatMap(({ employee, recharges: own }) =>
    own.map((each) => ({ ...each, spells: employee.employments.length })),
  );
  if (recharges.length === 0) return;
  await db.leaveDay.deleteMany({ where: { requestId: { in: recharges.map(({ request }) => request.id) } } });
  await db.leaveDay.createMany({
    data: recharges.flatMap(({ request, days }) =>
      days.map(({ date, half, share }) => ({ requestId: request.id, date: toDateColumn(date), half, share })),
    ),
  });
  for (const {
    request: { id, status, lapsed: hadLapsed },
    lapsed,
    spells,
  } of recharges) {
    if (lapsed === hadLapsed) continue;
    const data = lapsed
      ? { status: 'cancelled' as const, lapsedFrom: status, lapsedSpells: spells }
      : { status, lapsedFrom: null, lapsedSpells: null };
    await db.leaveRequest.update({ where: { id }, data });
  }
  await db.leaveRecharge.createMany({
    data: recharges.map((recharge) => ({
      requestId: recharge.request.id,
      daysBefore: costOf(recharge.request),
      daysAfter: costOf(recharge),
      recordedBy: caller.subject,
      recordedAt: toTimeColumn(now),
    })),
  });
}
