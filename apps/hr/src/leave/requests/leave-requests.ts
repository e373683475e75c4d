import { toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { todayOf } from '../../calendar/history.js';
import { isoDate } from '../../common/dates.js';
import { decidedBy } from '../../common/records.js';
import type { Context } from '../../db.js';
import type { Prisma } from '../../generated/prisma/client.js';
import type { LeaveStatus } from '../../generated/prisma/enums.js';
import type { Employee } from '../../people/employees.js';
import type { Half } from '../charge.js';
import { lockAccount } from '../ledger/accounts.js';
import { settleAccounts } from '../ledger/settle.js';
import { type Cancellation, type DayRange, isWithin, partOf, removeDays, restOf } from './cancel-days.js';
import { interruptedDates } from './interrupted.js';
import { LeaveNotifications } from './leave-notifications.js';
import { type LockedRequest, takenDates } from './lifecycle.js';
import { type LeaveInput, type Plan, planLeave, type PlannedRequest } from './plan.js';
import { refuse } from './refusals.js';
import { type LeaveRequest, type RequestRow, toRequest, WHOLE_REQUEST } from './stored-request.js';

export interface LeaveChange extends Partial<Omit<LeaveInput, 'half'>> {
  half?: Half | 'whole';
}

type Columns = Pick<
  Prisma.LeaveRequestUncheckedCreateInput,
  'typeCode' | 'firstDay' | 'lastDay' | 'half' | 'note' | 'days'
>;

function columnsOf({ from, to, half, note }: LeaveInput, { type, days }: Plan): Columns {
  return {
    note,
    half: half ?? null,
    typeCode: type.code,
    firstDay: toDateColumn(from),
    lastDay: toDateColumn(to),
    days: { createMany: { data: days.map((day) => ({ ...day, date: toDateColumn(day.date) })) } },
  };
}

/** Stores what becomes of requests, with the ledger and the notifications that follow. */
@Injectable()
export class LeaveRequests {
  constructor(private readonly notifications: LeaveNotifications) {}

  /** For someone else it is HR's record of leave that was agreed, and so is approved at once. */
  async create(context: Context, { id }: Employee, input: LeaveInput): Promise<PlannedRequest> {
    const { db, now, caller } = context;
    const isOwn = id === caller.employeeId;
    const employee = await lockAccount(db, id);
    const plan = await planLeave(context, employee, input, { anyAge: !isOwn });
    const row = await db.leaveRequest.create({
      data: {
        ...columnsOf(input, plan),
        ...(!isOwn && decidedBy(context)),
        employeeId: employee.id,
        status: isOwn && plan.type.needsApproval ? 'pending' : 'approved',
        requestedAt: toTimeColumn(now),
      },
      include: WHOLE_REQUEST,
    });
    await settleAccounts(db, [employee], now);
    const request = toRequest(row, caller.locale);
    await (isOwn ? this.notifications.asked(context, request) : this.notifications.decided(context, request));
    return { ...request, ...plan.details };
  }

  /** Approved leave that only gets shorter stays approved. Any other change needs approval again. */
  async change(
    context: Context,
    { owner, ...row }: LockedRequest,
    change: LeaveChange,
  ): Promise<PlannedRequest & { earlier: LeaveRequest }> {
    const { db, now, caller } = context;
    const earlier = toRequest(row, caller.locale);
    const input = afterChange(earlier, change);
    const plan = await planLeave(context, owner, input, { replaces: earlier });
    checkDiffers(earlier, { ...input, type: plan.type.code });
    const staysApproved = !plan.type.needsApproval || (row.status === 'approved' && isPartOf(plan, row));
    const taken = takenDates(row, await interruptedDates(db, row), todayOf(owner, context.confirmedAt));
    const keepsTaken =
      plan.type.code === row.typeCode &&
      input.half === earlier.half &&
      taken.every((date) => input.from <= date && date <= input.to);
    if (taken.length > 0 && !(staysApproved && keepsTaken)) throw refuse.alreadyTaken();

    await db.leaveDay.deleteMany({ where: { requestId: row.id } });
    const undecided = { decidedBy: null, decidedAt: null, comment: null, requestedAt: toTimeColumn(now) };
    const changed = await db.leaveRequest.update({
      where: { id: row.id },
      data: {
        ...columnsOf(input, plan),
        ...(!staysApproved && row.status === 'approved' && undecided),
        status: staysApproved ? 'approved' : 'pending',
        revision: { increment: 1 },
      },
      include: WHOLE_REQUEST,
    });
    await settleAccounts(db, [owner], now);
    const request = toRequest(changed, caller.locale);
    await this.notifications.asked(context, request, earlier);
    return { ...request, ...plan.details, earlier };
  }

  /** Approves, rejects or cancels the whole of it. */
  async close(
    context: Context,
    { id, owner }: LockedRequest,
    status: LeaveStatus,
    comment?: string,
  ): Promise<LeaveRequest> {
    const { db, now, caller } = context;
    const row = await db.leaveRequest.update({
      where: { id },
      data: { status, comment: comment ?? null, ...decidedBy(context) },
      include: WHOLE_REQUEST,
    });
    await settleAccounts(db, [owner], now);
    const request = toRequest(row, caller.locale);
    await this.notifications.decided(context, request);
    return request;
  }

  /** Days that are not cancelled keep their status. */
  async cancel(context: Context, request: LockedRequest, range: DayRange): Promise<Cancellation> {
    const { db, caller, now } = context;
    const { owner, ...row } = request;
    const part = partOf(row, range);
    const interrupted = await interruptedDates(db, row);
    const inRange = interrupted.filter((date) => isWithin(range, date));
    const taken = takenDates(part, inRange, todayOf(owner, context.confirmedAt));
    if (owner.id === caller.employeeId && taken.length > 0) throw refuse.alreadyTaken();

    const earlier = toRequest(row, caller.locale);
    const rest = await restOf(owner, row, range, interrupted);
    if (rest.length === 0)
      return { earlier, cancelled: await this.close(context, request, 'cancelled'), remaining: [] };
    const cancellation: Cancellation = {
      earlier,
      cancelled: toRequest({ ...part, status: 'cancelled' }, caller.locale),
      remaining: (await removeDays(db, row, part, rest)).map((each) => toRequest(each, caller.locale)),
    };
    await settleAccounts(db, [owner], now);
    await this.notifications.shortened(context, cancellation);
    return cancellation;
  }
}

/** What is left out stays as it was, but a single day that is moved stays a single day. */
function afterChange(earlier: LeaveRequest, { from, to, type, half, note }: LeaveChange): LeaveInput {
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

function checkDiffers(earlier: LeaveInput, input: LeaveInput): void {
  if ((['from', 'to', 'type', 'half', 'note'] as const).some((key) => earlier[key] !== input[key])) return;
  throw refuse.sameAsBefore();
}

function isPartOf({ type, days }: Plan, row: RequestRow): boolean {
  const approved = new Map(row.days.map(({ date, half }) => [isoDate(date), half]));
  return (
    type.code === row.typeCode &&
    days.every(({ date, half }) => [null, half].some((part) => part === approved.get(date.toString())))
  );
}
