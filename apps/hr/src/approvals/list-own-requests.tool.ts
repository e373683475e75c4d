import {
  button,
  defineOwnRequestsTool,
  defineTool,
  listOwnRequests,
  type OwnRequestDraft,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { todayOf } from '../calendar/history.js';
import { inputOf } from '../corrections/corrections.js';
import { messages as correctionMessages } from '../corrections/messages.js';
import type { Context } from '../db.js';
import { ownSteps } from '../leave/requests/lifecycle.js';
import { messages as requestMessages, statusName } from '../leave/requests/messages.js';
import { stepButtons, summaryOf } from '../leave/requests/request-card.js';
import { toRequest, WHOLE_REQUEST } from '../leave/requests/stored-request.js';
import type { Employee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';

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
    const { date, clockIn, clockOut } = inputOf(row, owner);
    const status = correctionMessages[row.status]();
    const waiting = row.status === 'pending';
    const withdraw = button(correctionMessages.withdraw(), 'hr_withdraw_correction', { id: row.id });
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

export const ownRequests = defineTool({
  ...defineOwnRequestsTool('hr_list_own_requests'),
  async run(_input, context) {
    const owner = await ownRecord(context);
    return listOwnRequests(context, async (lately) => [
      ...(await leave(context, owner, lately)),
      ...(await corrections(context, owner, lately)),
    ]);
  },
});
