import { Refusal } from '@atrium/mcp-kit';
import { toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../../db.js';
import type { Prisma } from '../../generated/prisma/client.js';
import type { Employee } from '../../people/employees.js';
import { todayOf } from '../../people/history.js';
import type { Half } from '../charge.js';
import { lockAccount } from '../ledger/accounts.js';
import { settleAccounts } from '../ledger/settle.js';
import { refusals } from '../refusals.js';
import { interruptedDates } from './interrupted.js';
import { LeaveNews } from './leave-news.js';
import { alreadyTaken, requireStep, takenDates } from './lifecycle.js';
import { type LeaveWish, type Plan, planLeave, type PlannedRequest } from './plan.js';
import {
  isoDate,
  type LeaveRequest,
  lockRequest,
  requestNotFound,
  type RequestRow,
  toRequest,
  WHOLE_REQUEST,
} from './stored-request.js';

export interface LeaveChange extends Partial<Omit<LeaveWish, 'half'>> {
  id: string;
  half?: Half | 'whole';
}

type Columns = Pick<
  Prisma.LeaveRequestUncheckedCreateInput,
  'typeCode' | 'firstDay' | 'lastDay' | 'half' | 'note' | 'days'
>;

function columnsOf({ from, to, half, note }: LeaveWish, { type, days }: Plan): Columns {
  return {
    note,
    half: half ?? null,
    typeCode: type.code,
    firstDay: toDateColumn(from),
    lastDay: toDateColumn(to),
    days: { createMany: { data: days.map((day) => ({ ...day, date: toDateColumn(day.date) })) } },
  };
}

/** Makes and changes requests. */
@Injectable()
export class LeaveRequests {
  constructor(private readonly news: LeaveNews) {}

  /** For someone else it is HR's record of leave that was agreed, and so is approved at once. */
  async create(context: Context, { id }: Employee, wish: LeaveWish): Promise<PlannedRequest> {
    const { db, now, caller } = context;
    const isOwn = id === caller.employeeId;
    const employee = await lockAccount(db, id);
    const plan = await planLeave(context, employee, wish, { anyAge: !isOwn });
    const row = await db.leaveRequest.create({
      data: {
        ...columnsOf(wish, plan),
        ...(!isOwn && { decidedBy: caller.subject, decidedAt: toTimeColumn(now) }),
        employeeId: employee.id,
        status: isOwn && plan.type.needsApproval ? 'pending' : 'approved',
        requestedAt: toTimeColumn(now),
      },
      include: WHOLE_REQUEST,
    });
    await settleAccounts(db, [employee], now);
    const request = toRequest(row, caller.locale);
    await (isOwn ? this.news.asked(context, request) : this.news.decided(context, request));
    return { ...request, ...plan.details };
  }

  /** Approved leave that only gets shorter stays approved. Any other change needs approval again. */
  async change(context: Context, change: LeaveChange): Promise<PlannedRequest & { earlier: LeaveRequest }> {
    const { db, now, caller } = context;
    const { row, owner } = await lockRequest(db, change.id);
    if (owner.id !== context.employeeId) throw requestNotFound();
    requireStep(row.status, 'cancelled');

    const earlier = toRequest(row, caller.locale);
    const wish = wishAfter(earlier, change);
    const plan = await planLeave(context, owner, wish, { replaces: earlier });
    checkDiffers(earlier, { ...wish, type: plan.type.code });
    const staysApproved = !plan.type.needsApproval || (row.status === 'approved' && isPartOf(plan, row));
    const taken = takenDates(row, await interruptedDates(db, row), todayOf(owner, context.confirmedAt));
    const keepsTaken =
      plan.type.code === row.typeCode &&
      wish.half === earlier.half &&
      taken.every((date) => wish.from <= date && date <= wish.to);
    if (taken.length > 0 && !(staysApproved && keepsTaken)) throw alreadyTaken();

    await db.leaveDay.deleteMany({ where: { requestId: row.id } });
    const undecided = { decidedBy: null, decidedAt: null, comment: null, requestedAt: toTimeColumn(now) };
    const changed = await db.leaveRequest.update({
      where: { id: row.id },
      data: {
        ...columnsOf(wish, plan),
        ...(!staysApproved && row.status === 'approved' && undecided),
        status: staysApproved ? 'approved' : 'pending',
        revision: { increment: 1 },
      },
      include: WHOLE_REQUEST,
    });
    await settleAccounts(db, [owner], now);
    const request = toRequest(changed, caller.locale);
    await this.news.asked(context, request, earlier);
    return { ...request, ...plan.details, earlier };
  }
}

/** What is left out stays as it was, but a single day that is moved stays a single day. */
function wishAfter(earlier: LeaveRequest, { from, to, type, half, note }: LeaveChange): LeaveWish {
  const first = from ?? earlier.from;
  const last = to ?? (earlier.from === earlier.to ? first : earlier.to);
  const keptHalf = first === last ? earlier.half : undefined;
  return {
    from: first,
    to: last,
    type: type ?? earlier.type,
    half: half === 'whole' ? undefined : (half ?? keptHalf),
    note: note ?? earlier.note,
  };
}

function checkDiffers(earlier: LeaveWish, wish: LeaveWish): void {
  if ((['from', 'to', 'type', 'half', 'note'] as const).some((key) => earlier[key] !== wish[key])) return;
  throw new Refusal({
    code: 'nothing_to_change',
    reason: refusals.sameAsBefore(),
    nextStep: refusals.sayWhatChanges(),
  });
}

function isPartOf({ type, days }: Plan, row: RequestRow): boolean {
  const approved = new Map(row.days.map(({ date, half }) => [isoDate(date), half]));
  return (
    type.code === row.typeCode &&
    days.every(({ date, half }) => [null, half].some((part) => part === approved.get(date.toString())))
  );
}
