import { type Approval, type Decision, hasRole } from '@atrium/contracts';
import { Approvers } from '@atrium/directory';
import { requireRevision } from '@atrium/mcp-kit';
import { fromTimeColumn, timeWithOffset, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { ApprovalSources } from '../../approvals/approval-sources.js';
import type { Context } from '../../db.js';
import type { LeaveStatus } from '../../generated/prisma/enums.js';
import type { Employee } from '../../people/employees.js';
import { todayOf } from '../../people/history.js';
import { settleAccounts } from '../ledger/settle.js';
import { dayCount } from '../messages.js';
import { type Cancellation, type DayRange, isWithin, partOf, removeDays, restOf } from './cancel-days.js';
import { interruptedDates } from './interrupted.js';
import { DECIDE_LEAVE, LeaveNews } from './leave-news.js';
import { alreadyTaken, ownRequest, requireStep, takenDates } from './lifecycle.js';
import { datesOf, requestMessages as messages } from './messages.js';
import {
  type LeaveRequest,
  lockRequest,
  requestNotFound,
  type RequestRow,
  toRequest,
  WHOLE_REQUEST,
} from './stored-request.js';

interface Verdict {
  id: string;
  decision: Decision;
  revision?: string;
  note?: string;
}

/** Approves, rejects and cancels requests, and offers those that wait to the approvals inbox. */
@Injectable()
export class LeaveDecisions {
  constructor(
    private readonly approvers: Approvers,
    private readonly news: LeaveNews,
    sources: ApprovalSources,
  ) {
    sources.add(waitingLeave);
  }

  async decide(context: Context, { id, decision, revision, note }: Verdict): Promise<LeaveRequest> {
    const { row, owner } = await lockRequest(context.db, id);
    if (owner.id === context.caller.employeeId) throw ownRequest();
    await this.requireApprover(context, owner);
    const status = decision === 'approve' ? 'approved' : 'rejected';
    requireStep(row.status, status);
    requireRevision(revision, String(row.revision));
    return this.move(context, { row, owner }, status, note);
  }

  /** Days that are not cancelled keep their status. */
  async cancel(context: Context, id: string, range: DayRange = {}): Promise<Cancellation> {
    const { db, caller, now } = context;
    const { row, owner } = await lockRequest(db, id);
    const isOwn = owner.id === caller.employeeId;
    if (!isOwn) await this.requireApprover(context, owner);
    requireStep(row.status, 'cancelled');
    const part = partOf(row, range);
    const interrupted = await interruptedDates(db, row);
    if (
      isOwn &&
      takenDates(
        part,
        interrupted.filter((date) => isWithin(range, date)),
        todayOf(owner, context.confirmedAt),
      ).length > 0
    )
      throw alreadyTaken();

    const earlier = toRequest(row, caller.locale);
    const rest = await restOf(owner, row, range, interrupted);
    if (rest.length === 0)
      return { earlier, cancelled: await this.move(context, { row, owner }, 'cancelled'), remaining: [] };
    const cancellation: Cancellation = {
      earlier,
      cancelled: toRequest({ ...part, status: 'cancelled' }, caller.locale),
      remaining: (await removeDays(db, row, part, rest)).map((each) => toRequest(each, caller.locale)),
    };
    await settleAccounts(db, [owner], now);
    await this.news.shortened(context, cancellation);
    return cancellation;
  }

  /** For another person's requests. */
  async mayDecideFor({ db, caller, now }: Context, { id }: Employee): Promise<boolean> {
    if (hasRole(caller, 'hr')) return true;
    return (await this.approvers.of(db, id, now.toInstant())).some(
      (approver) => approver === caller.employeeId,
    );
  }

  private async requireApprover(context: Context, owner: Employee): Promise<void> {
    if (!(await this.mayDecideFor(context, owner))) throw requestNotFound();
  }

  private async move(
    context: Context,
    { row, owner }: { row: RequestRow; owner: Employee },
    status: LeaveStatus,
    comment?: string,
  ): Promise<LeaveRequest> {
    const { db, now, caller } = context;
    const moved = await db.leaveRequest.update({
      where: { id: row.id },
      data: { status, comment: comment ?? null, decidedBy: caller.subject, decidedAt: toTimeColumn(now) },
      include: WHOLE_REQUEST,
    });
    await settleAccounts(db, [owner], now);
    const request = toRequest(moved, caller.locale);
    await this.news.decided(context, request);
    return request;
  }
}

async function waitingLeave({ db, caller }: Context, requesterIds: string[]): Promise<Approval[]> {
  const rows = await db.leaveRequest.findMany({
    where: { status: 'pending', employeeId: { in: requesterIds } },
    include: WHOLE_REQUEST,
  });
  return rows.map((row) => {
    const request = toRequest(row, caller.locale);
    const { id, revision, employee, typeName, days, note } = request;
    const summary = messages.summary({ type: typeName, dates: datesOf(request), days: dayCount(days) });
    return {
      id,
      revision,
      decideWith: DECIDE_LEAVE,
      requester: employee.name,
      requesterId: employee.id,
      title: messages.leave()(caller.locale),
      summary: (note ? messages.withNote({ summary, note }) : summary)(caller.locale),
      waitingSince: timeWithOffset(fromTimeColumn(row.requestedAt, caller.timeZone)),
    };
  });
}
