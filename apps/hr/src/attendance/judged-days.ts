import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { type Temporal, toDateColumn } from '@atrium/time';
import { calendarOf } from '../calendar/work-days.js';
import type { Period } from '../common/dates.js';
import { idsOf } from '../common/records.js';
import type { Context, Db } from '../db.js';
import type { Correction } from '../generated/prisma/client.js';
import type { Employee } from '../people/employees.js';
import { loadImportedShifts } from './imported-shifts.js';
import { type DayResult, expectedHours, type Hours, judgeDay, type Leave, overtimeOf } from './judge-day.js';
import {
  applyCorrection,
  type CorrectedTimes,
  distinctPunches,
  type Workday,
  workdaysOf,
} from './punches.js';
import { refuse } from './refusals.js';

export interface JudgedDay extends Workday, DayResult {
  /** The part of the shift that is due. */
  expected?: Hours;
  /** With approved corrections applied. */
  punches: number[];
  overtimeMinutes: number;
  remote: boolean;
  correction?: 'pending' | 'approved';
}

/** Everything on record beside the punches, by `keyOf`. */
interface Records {
  leave: Map<string, Leave[]>;
  remote: Set<string>;
  corrections: Map<string, Correction[]>;
}

const keyOf = ({ employeeId, date }: { employeeId: string; date: Date }): string =>
  `${employeeId} ${date.toISOString().slice(0, 10)}`;

export function correctedTimes({
  clockIn,
  clockOut,
}: Pick<Correction, 'clockIn' | 'clockOut'>): CorrectedTimes {
  return { clockIn: clockIn?.getTime(), clockOut: clockOut?.getTime() };
}

/** Each person's days, by their id, in a fixed number of queries. Days outside their employment are left out. */
export async function judgeDays(
  { db, now }: Context,
  employees: Employee[],
  { from, to }: Period,
): Promise<Map<string, JudgedDay[]>> {
  const ids = idsOf(employees);
  const [punches, records] = [
    await loadPunches(db, ids, { from, to }),
    await loadRecords(db, ids, { from, to }),
  ];
  const isImported = await loadImportedShifts(db, ids, { from, to });
  const judged = new Map<string, JudgedDay[]>();
  for (const employee of employees) {
    const calendar = await calendarOf(employee, from.subtract({ days: 1 }), to.add({ days: 1 }));
    const days = workdaysOf(calendar)
      .filter(({ day }) => day.employed)
      .map((workday) => ({ ...workday, imported: isImported(employee.id, workday) }))
      .map((workday) =>
        judge(workday, punches.get(employee.id) ?? [], records, employee.id, now.epochMilliseconds),
      );
    judged.set(employee.id, days);
  }
  return judged;
}

export async function judgeDaysOf(
  context: Context,
  employee: Employee,
  period: Period,
): Promise<JudgedDay[]> {
  return (await judgeDays(context, [employee], period)).get(employee.id) ?? [];
}

export async function judgeOneDay(
  context: Context,
  employee: Employee,
  date: Temporal.PlainDate,
): Promise<JudgedDay> {
  const [day] = await judgeDaysOf(context, employee, { from: date, to: date });
  if (day) return day;
  throw notEmployed(date);
}

export function notEmployed(date: Temporal.PlainDate): Refusal {
  return refuse.notEmployed({ date: format.date(date.toString()) });
}

function judge(
  workday: Workday,
  allPunches: number[],
  records: Records,
  employeeId: string,
  now: number,
): JudgedDay {
  const { window, day } = workday;
  const key = `${employeeId} ${day.date.toString()}`;
  const [leave, corrections] = [records.leave.get(key) ?? [], records.corrections.get(key) ?? []];
  const approved = corrections.filter(({ status }) => status === 'approved');
  const recorded = distinctPunches(allPunches.filter((at) => at >= window.start && at < window.end));
  const punches = approved.map(correctedTimes).reduce(applyCorrection, recorded);

  const result = judgeDay(workday, punches, leave, now);
  const expected = expectedHours(workday, leave);
  const remote = expected !== undefined && records.remote.has(key);
  return {
    ...workday,
    ...result,
    status: remote && punches.length === 0 && now >= expected.start ? 'remote' : result.status,
    expected,
    punches,
    remote,
    overtimeMinutes: overtimeOf(workday, leave, result.workedMinutes),
    correction:
      approved.length < corrections.length ? 'pending' : approved.length > 0 ? 'approved' : undefined,
  };
}

async function loadPunches(db: Db, ids: string[], { from, to }: Period): Promise<Map<string, number[]>> {
  // Wide enough for any zone, and for a shift that lasts into the next day.
  const [start, end] = [toDateColumn(from.subtract({ days: 2 })), toDateColumn(to.add({ days: 3 }))];
  const rows = await db.$queryRaw<{ id: string; punches: number[] }[]>`
    SELECT employee_id AS id, json_agg((extract(epoch FROM at) * 1000)::bigint) AS punches FROM punches
    WHERE employee_id = ANY(${ids}::uuid[]) AND at BETWEEN ${start} AND ${end} GROUP BY employee_id`;
  return new Map(rows.map(({ id, punches }) => [id, punches]));
}

async function loadRecords(db: Db, ids: string[], { from, to }: Period): Promise<Records> {
  const where = { employeeId: { in: ids }, date: { gte: toDateColumn(from), lte: toDateColumn(to) } };
  const leave = await db.$queryRaw<(Leave & { employeeId: string; date: Date })[]>`
    SELECT request.employee_id AS "employeeId", day.date, day.half::text, request.status::text
    FROM leave_requests AS request JOIN leave_days AS day ON day.request_id = request.id
    WHERE request.employee_id = ANY(${ids}::uuid[]) AND request.status IN ('pending', 'approved')
      AND day.date BETWEEN ${from.toString()}::date AND ${to.toString()}::date`;
  const corrections = await db.correction.findMany({
    where: { ...where, status: { in: ['pending', 'approved'] } },
    orderBy: { decidedAt: 'asc' },
  });
  return {
    leave: Map.groupBy(leave, keyOf),
    remote: new Set((await db.remoteDay.findMany({ where })).map(keyOf)),
    corrections: Map.groupBy(corrections, keyOf),
  };
}
