import { type Approval, type Decision, hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { Approvers } from '@atrium/directory';
import { decisionButtons, Notifier, Refusal, requireRevision } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import {
  fromDateColumn,
  fromTimeColumn,
  Temporal,
  timeWithOffset,
  toDateColumn,
  toTimeColumn,
} from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { clockTimes } from '../attendance/attendance.js';
import { ApprovalSources } from '../approvals/approval-sources.js';
import { judgeDays, judgeOneDay } from '../attendance/judged-days.js';
import type { Context } from '../db.js';
import type { Correction } from '../generated/prisma/client.js';
import { required } from '../organisation/checks.js';
import { messages as common } from '../organisation/messages.js';
import { type Employee, loadEmployees, lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { placementOn, todayOf } from '../people/history.js';
import { readTimes } from './corrected-times.js';
import { type CorrectionView, summaryOf, viewOf } from './correction-view.js';
import { messages } from './messages.js';

export interface CorrectionWish {
  date: string;
  clockIn?: string;
  clockOut?: string;
  reason?: string;
}

export const DECIDE_TOOL = 'hr_decide_correction';
const REQUEST_TOOL = 'hr_request_correction';
const MOST_DAYS_BACK = 92;

/** A correction is pending until it is approved, rejected or withdrawn, and then never changes. */
@Injectable()
export class Corrections {
  constructor(
    sources: ApprovalSources,
    private readonly approvers: Approvers,
    private readonly notifier: Notifier,
  ) {
    sources.add(waiting);
  }

  /** A second request for a day replaces the one that waits, under a new revision. */
  async request(context: Context, wish: CorrectionWish): Promise<CorrectionView> {
    const { db, now } = context;
    const employee = await ownRecord(context);
    if (todayOf(employee, context.confirmedAt).since(wish.date).days > MOST_DAYS_BACK) {
      throw new Refusal({
        code: 'too_old',
        reason: messages.tooOld({ days: MOST_DAYS_BACK }),
        nextStep: messages.askHr(),
      });
    }
    await lockEmployee(db, employee.id);
    const earlier = await db.correction.findFirst({
      where: { employeeId: employee.id, date: toDateColumn(wish.date), status: 'pending' },
    });
    const correction = await record(context, employee, wish);
    if (earlier) context.undoWith(REQUEST_TOOL, wishOf(earlier, employee));
    else context.undoWith('hr_withdraw_correction', { id: correction.id });
    const employeeIds = await this.approvers.of(db, employee.id, now.toInstant());
    await this.notifier.send(db, {
      kind: 'request',
      employeeIds,
      roles: employeeIds.length === 0 ? ['hr'] : [],
      exceptEmployeeId: employee.id,
      text: messages.asks({ name: employee.name, summary: summaryOf(correction) }),
      followUps: decisionButtons(DECIDE_TOOL, correction),
    });
    return correction;
  }

  /** HR's own correction counts at once, in place of any request for that day. */
  async correct(context: Context, employee: Employee, wish: CorrectionWish): Promise<CorrectionView> {
    refuseOwn(context, employee.id);
    await lockEmployee(context.db, employee.id);
    await context.db.correction.updateMany({
      where: { employeeId: employee.id, date: toDateColumn(wish.date), status: 'pending' },
      data: { status: 'rejected', ...decidedBy(context) },
    });
    const correction = await record(context, employee, wish);
    await context.db.correction.update({
      where: { id: correction.id },
      data: { status: 'approved', ...decidedBy(context) },
    });
    const text = messages.correctedByHr({ summary: summaryOf(correction) });
    await this.notifier.send(context.db, { kind: 'decision', employeeIds: [employee.id], text });
    return { ...correction, status: 'approved' };
  }

  async decide(
    context: Context,
    given: { id: string; decision: Decision; revision?: string; note?: string },
  ): Promise<CorrectionView> {
    const { db, caller, now } = context;
    const row = await locked(context, given.id);
    refuseOwn(context, row.employeeId);
    const approvers = await this.approvers.of(db, row.employeeId, now.toInstant());
    required(hasRole(caller, 'hr') || approvers.includes(caller.employeeId ?? '') ? row : null);
    requireRevision(given.revision, String(row.revision));

    const status = given.decision === 'approve' ? 'approved' : 'rejected';
    const correction = await close(context, row, status, given.note);
    const summary = messages.outcome({ status, date: format.date(correction.date) });
    const text = given.note ? messages.withReason({ summary, reason: given.note }) : summary;
    await this.notifier.send(db, { kind: 'decision', employeeIds: [row.employeeId], text });
    return correction;
  }

  async withdraw(context: Context, id: string): Promise<CorrectionView> {
    const row = await locked(context, id);
    const correction = await close(
      context,
      required(row.employeeId === context.employeeId ? row : null),
      'withdrawn',
    );
    context.undoWith(REQUEST_TOOL, wishOf(row, await ownRecord(context)));
    return correction;
  }
}

/** A stored correction as it was asked for. */
export function wishOf(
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

function decidedBy({ caller, now }: Context): { decidedAt: Date; decidedBy: string } {
  return { decidedAt: toTimeColumn(now), decidedBy: caller.subject };
}

function refuseOwn({ caller }: Context, employeeId: string): void {
  if (caller.employeeId !== employeeId) return;
  throw new Refusal({
    code: 'own_request',
    status: 403,
    reason: messages.own(),
    nextStep: messages.someoneElse(),
  });
}

async function record(context: Context, employee: Employee, wish: CorrectionWish): Promise<CorrectionView> {
  const { db, now } = context;
  await lockEmployee(db, employee.id);
  const judged = await judgeOneDay(context, employee, Temporal.PlainDate.from(wish.date));
  const { clockIn, clockOut } = readTimes(judged, wish, now.epochMilliseconds);
  const key = { employeeId: employee.id, date: toDateColumn(wish.date), status: 'pending' as const };
  const data = {
    clockIn: clockIn === undefined ? null : new Date(clockIn),
    clockOut: clockOut === undefined ? null : new Date(clockOut),
    readIn: judged.day.office.timeZone,
    reason: wish.reason ?? null,
    requestedAt: toTimeColumn(now),
  };
  const earlier = await db.correction.findFirst({ where: key });
  const row = earlier
    ? await db.correction.update({ where: { id: earlier.id }, data: { ...data, revision: { increment: 1 } } })
    : await db.correction.create({ data: { ...key, ...data } });
  return viewOf(row, employee, judged, judged.day.office.timeZone);
}

async function locked({ db }: Context, id: string): Promise<Correction> {
  const { employeeId } = required(isUuid(id) ? await db.correction.findUnique({ where: { id } }) : null);
  await lockEmployee(db, employeeId);
  return db.correction.findUniqueOrThrow({ where: { id } });
}

async function close(
  context: Context,
  row: Correction,
  status: Correction['status'],
  note?: string,
): Promise<CorrectionView> {
  const view = required((await viewsOf(context, [row])).get(row));
  if (row.status !== 'pending') {
    const reason = messages.outcome({ status: row.status, date: format.date(view.date) });
    throw new Refusal({ code: 'already_decided', status: 409, reason, nextStep: common.listAgain() });
  }
  await context.db.correction.update({
    where: { id: row.id },
    data: { status, note, ...decidedBy(context) },
  });
  return { ...view, status, note: note ?? null };
}

async function viewsOf(context: Context, rows: Correction[]): Promise<Map<Correction, CorrectionView>> {
  const loaded = await loadEmployees(
    context.db,
    rows.map(({ employeeId }) => employeeId),
  );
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

async function waiting(context: Context, requesterIds: string[]): Promise<Approval[]> {
  const { db, caller } = context;
  const rows = await db.correction.findMany({
    where: { status: 'pending', employeeId: { in: requesterIds } },
  });
  return [...(await viewsOf(context, rows))].map(([{ requestedAt }, view]) => ({
    id: view.id,
    revision: view.revision,
    decideWith: DECIDE_TOOL,
    requester: view.employee.name,
    requesterId: view.employee.id,
    title: messages.correction()(caller.locale),
    summary: summaryOf(view)(caller.locale),
    waitingSince: timeWithOffset(fromTimeColumn(requestedAt, caller.timeZone)),
  }));
}
