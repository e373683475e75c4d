import { defineRequests, type InboxSource, required } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromDateColumn, Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import { clockTimes } from '../attendance/attendance.js';
import { judgeDays, judgeOneDay } from '../attendance/judged-days.js';
import { placementOn } from '../calendar/history.js';
import { isoDate } from '../common/dates.js';
import { decidedBy, employeeIdsOf } from '../common/records.js';
import type { Context } from '../db.js';
import type { Correction } from '../generated/prisma/client.js';
import { type Employee, loadEmployees, lockEmployee } from '../people/employees.js';
import { readTimes } from './corrected-times.js';
import { type CorrectionView, outlineOf, summaryOf, viewOf } from './correction-view.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export interface CorrectionInput {
  date: string;
  clockIn?: string;
  clockOut?: string;
  reason?: string;
}

/** A correction is pending until it is approved, rejected or withdrawn, and then never changes. */
export const corrections = defineRequests({
  admins: 'hr',
  noun: messages.aCorrection(),
  decideWith: 'hr_decide_correction',
  moves: {
    approve: { from: ['pending'], to: 'approved' },
    reject: { from: ['pending'], to: 'rejected' },
    withdraw: { from: ['pending'], to: 'withdrawn', by: 'owner' },
  },
  async lock(id, { db }) {
    const found = await db.correction.findUnique({ where: { id } });
    if (!found) return undefined;
    await lockEmployee(db, found.employeeId);
    return db.correction.findUnique({ where: { id } });
  },
  refuse: {
    ownRequest: refuse.ownRequest,
    wrongStatus: ({ status, date }) => refuse.alreadyDecided({ status, date: format.date(isoDate(date)) }),
  },
});

export const waitingCorrections: InboxSource = {
  kind: corrections,
  async waiting(query, context) {
    const rows = await context.db.correction.findMany(
      query.page('requestedAt', { status: 'pending', employeeId: { in: query.requesterIds } }),
    );
    return [...(await viewsOf(context, rows))].map(([{ id, revision, requestedAt }, view]) => ({
      id,
      revision,
      requester: view.employee,
      title: messages.correction(),
      summary: summaryOf(view),
      outline: outlineOf(view),
      since: requestedAt,
    }));
  },
};

/** A stored correction as it was asked for. */
export function inputOf(
  row: Correction,
  employee: Employee,
): Record<'clockIn' | 'clockOut' | 'reason', string | null> & { date: string } {
  const date = fromDateColumn(row.date);
  const time = (at: Date | null): string | null =>
    at && clockTimes([at.getTime()], placementOn(employee, date).office.timeZone).join('');
  return {
    date: date.toString(),
    clockIn: time(row.clockIn),
    clockOut: time(row.clockOut),
    reason: row.reason,
  };
}

export function pendingOn(
  { id }: Employee,
  date: string,
): Pick<Correction, 'employeeId' | 'date' | 'status'> {
  return { employeeId: id, date: toDateColumn(date), status: 'pending' };
}

/** Lock the employee first. A second request for a day replaces the one that waits, under a new revision. */
export async function storeCorrection(
  context: Context,
  employee: Employee,
  input: CorrectionInput,
): Promise<CorrectionView> {
  const { db, now } = context;
  const judged = await judgeOneDay(context, employee, Temporal.PlainDate.from(input.date));
  const { clockIn, clockOut } = readTimes(judged, input, now.epochMilliseconds);
  const key = pendingOn(employee, input.date);
  const data = {
    clockIn: clockIn === undefined ? null : new Date(clockIn),
    clockOut: clockOut === undefined ? null : new Date(clockOut),
    readIn: judged.day.office.timeZone,
    reason: input.reason ?? null,
    requestedAt: toTimeColumn(now),
  };
  const earlier = await db.correction.findFirst({ where: key });
  const row = earlier
    ? await db.correction.update({ where: { id: earlier.id }, data: { ...data, revision: { increment: 1 } } })
    : await db.correction.create({ data: { ...key, ...data } });
  return viewOf(row, employee, judged, judged.day.office.timeZone);
}

export async function closeCorrection(
  context: Context,
  row: Correction,
  status: Correction['status'],
  note?: string,
): Promise<CorrectionView> {
  const view = required((await viewsOf(context, [row])).get(row));
  await context.db.correction.update({
    where: { id: row.id },
    data: { status, note, ...decidedBy(context) },
  });
  return { ...view, status, note: note ?? null };
}

async function viewsOf(context: Context, rows: Correction[]): Promise<Map<Correction, CorrectionView>> {
  const loaded = await loadEmployees(context.db, employeeIdsOf(rows));
  const employees = new Map(loaded.map((employee) => [employee.id, employee]));
  const views = new Map<Correction, CorrectionView>();
  for (const [time, sameDay] of Map.groupBy(rows, ({ date }) => date.getTime())) {
    const date = fromDateColumn(new Date(time));
    const people = sameDay.flatMap(({ employeeId }) => employees.get(employeeId) ?? []);
    const judged = await judgeDays(context, people, { from: date, to: date });
    for (const row of sameDay) {
      const employee = required(employees.get(row.employeeId));
      views.set(
        row,
        viewOf(row, employee, judged.get(employee.id)?.[0], placementOn(employee, date).office.timeZone),
      );
    }
  }
  return views;
}
