import { leaveDecided } from '@atrium/contracts';
import { Outbox } from '@atrium/events';
import { button, decisionButtons, Notifier, Workflow } from '@atrium/mcp-kit';
import type { MessageValue } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Context } from '../../db.js';
import { dayCount } from '../messages.js';
import type { Cancellation } from './cancel-days.js';
import { leaveRequests } from './lifecycle.js';
import { datesOf, messages } from './messages.js';
import type { LeaveRequest } from './stored-request.js';

/** The host stores notifications, so like the event they hold neither the type nor the note. */
function about(request: LeaveRequest): Record<'status' | 'name' | 'dates' | 'days', MessageValue> {
  const { employee, days, status } = request;
  return { status, name: employee.name, dates: datesOf(request), days: dayCount(days) };
}

/** Tells people and the other apps what became of a request. */
@Injectable()
export class LeaveNotifications {
  constructor(
    private readonly workflow: Workflow,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
  ) {}

  /** A new request, or the new form of an `earlier` one. */
  async asked(context: Context, request: LeaveRequest, earlier?: LeaveRequest): Promise<void> {
    if (earlier?.status === 'approved') await this.publish(context, { ...earlier, status: 'cancelled' });
    if (request.status === 'approved') await this.publish(context, request);
    const waits = request.status === 'pending';
    const text = earlier ? messages.notifyChanged : waits ? messages.notifyAsked : messages.notifyAway;
    await this.workflow.notifyDeciders(context, leaveRequests, request.employee.id, {
      text: text(about(request)),
      followUps: waits ? decisionButtons(leaveRequests.decideWith, request) : [],
    });
  }

  /** It was approved, rejected or cancelled. */
  async decided(context: Context, request: LeaveRequest): Promise<void> {
    await this.publish(context, request);
    await this.tellOtherSide(context, request);
  }

  /** Some of its days were cancelled. */
  async shortened(context: Context, { earlier, cancelled, remaining }: Cancellation): Promise<void> {
    await this.tellOtherSide(context, cancelled);
    if (earlier.status === 'approved') await this.publish(context, { ...earlier, status: 'cancelled' });
    for (const request of remaining) {
      // An approver's earlier buttons name a revision that is gone.
      await (request.status === 'pending' ? this.asked(context, request) : this.publish(context, request));
    }
  }

  private async tellOtherSide(context: Context, request: LeaveRequest): Promise<void> {
    if (context.caller.employeeId === request.employee.id) {
      const text = messages.notifyCancelled(about(request));
      return this.workflow.notifyDeciders(context, leaveRequests, request.employee.id, { text });
    }
    await this.notifier.send(context.db, {
      kind: 'decision',
      employeeIds: [request.employee.id],
      text: messages.notifyDecided(about(request)),
      followUps: [button(messages.listTitle(), 'hr_list_leave')],
    });
  }

  private publish({ db }: Context, { id, employee, status, from, to, half }: LeaveRequest): Promise<void> {
    const data = { id, status, from, to, employeeId: employee.id, half: half ?? null };
    return this.outbox.publish(db, leaveDecided, [{ entity: id, data }]);
  }
}
