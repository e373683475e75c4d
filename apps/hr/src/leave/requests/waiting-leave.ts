import type { InboxSource } from '@atrium/mcp-kit';
import { leaveRequests } from './lifecycle.js';
import { messages } from './messages.js';
import { summaryOf } from './request-card.js';
import { toRequest, WHOLE_REQUEST } from './stored-request.js';

export const waitingLeave: InboxSource = {
  kind: leaveRequests,
  async waiting(query, { db, caller }) {
    const rows = await db.leaveRequest.findMany({
      ...query.page('requestedAt', { status: 'pending', employeeId: { in: query.requesterIds } }),
      include: WHOLE_REQUEST,
    });
    return rows.map((row) => {
      const { id, revision, employee, note, requestedAt } = row;
      const summary = summaryOf(toRequest(row, caller.locale));
      return {
        id,
        revision,
        requester: employee,
        title: messages.leave(),
        summary: note ? messages.withNote({ summary, note }) : summary,
        since: requestedAt,
      };
    });
  },
};
