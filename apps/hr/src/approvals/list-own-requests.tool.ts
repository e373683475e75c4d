import type { OwnRequests } from '@atrium/contracts';
import { defineOwnRequestsTool, listOwnRequests, type OwnRequestDraft, Tool } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { wishOf } from '../corrections/corrections.js';
import { messages as correctionMessages } from '../corrections/messages.js';
import type { Context } from '../db.js';
import { ownSteps } from '../leave/requests/lifecycle.js';
import { requestMessages, statusName } from '../leave/requests/messages.js';
import { stepButtons, summaryOf } from '../leave/requests/request-card.js';
import { toRequest, WHOLE_REQUEST } from '../leave/requests/stored-request.js';
import type { Employee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { todayOf } from '../people/history.js';

const definition = defineOwnRequestsTool('hr_list_own_requests');

/** Leave that needs no approval has no decision, and counts from when it was recorded. */
async function leave(
  { db, caller, now }: Context,
  owner: Employee,
  lately: Date,
): Promise<OwnRequestDraft[]> {
  const rows = await db.leaveRequest.findMany({
    where: {
      employeeId: owner.id,
      OR: [{ status: 'pending' }, { decidedAt: { gte: lately } }, { requestedAt: { gte: lately } }],
    },
    include: WHOLE_REQUEST,
  });
  return rows.map((row) => {
    const request = toRequest(row, caller.locale);
    const status = statusName(row.status);
    return {
      id: row.id,
      title: requestMessages.leave(),
      summary: summaryOf(request),
      status: row.comment ? requestMessages.withNote({ summary: status, note: row.comment }) : status,
      waiting: row.status === 'pending',
      since: row.decidedAt ?? row.requestedAt,
      followUps: stepButtons(request, ownSteps(row, todayOf(owner, now))),
    };
  });
}

async function corrections({ db }: Context, owner: Employee, lately: Date): Promise<OwnRequestDraft[]> {
  const rows = await db.correction.findMany({
    where: { employeeId: owner.id, OR: [{ status: 'pending' }, { decidedAt: { gte: lately } }] },
  });
  return rows.map((row) => {
    const { date, clockIn, clockOut } = wishOf(row, owner);
    const status = correctionMessages[row.status]();
    const waiting = row.status === 'pending';
    const withdraw = {
      label: correctionMessages.withdraw(),
      tool: 'hr_withdraw_correction',
      arguments: { id: row.id },
    };
    return {
      id: row.id,
      title: correctionMessages.correction(),
      summary: correctionMessages.inBrief({
        date: format.date(date),
        clockIn: clockIn ?? 'none',
        clockOut: clockOut ?? 'none',
      }),
      status: row.note ? requestMessages.withNote({ summary: status, note: row.note }) : status,
      waiting,
      since: row.decidedAt ?? row.requestedAt,
      followUps: waiting ? [withdraw] : [],
    };
  });
}

@Injectable()
export class ListOwnRequestsTool {
  @Tool(definition)
  async run(_input: object, context: Context): Promise<OwnRequests> {
    const owner = await ownRecord(context);
    return listOwnRequests(context, async (lately) => [
      ...(await leave(context, owner, lately)),
      ...(await corrections(context, owner, lately)),
    ]);
  }
}
