import { defineOwnRequestsTool, defineTool, listOwnRequests } from '@atrium/mcp-kit';
import { openButton, ownerButtons } from './claim-card.js';
import { mention, toResult } from './claim.js';
import { isUnpaid, UNPAID } from './lifecycle.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';

export const listOwnRequestsTool = defineTool({
  ...defineOwnRequestsTool('expenses_list_own_requests'),
  run(_input, context) {
    const { db, employeeId } = context;
    return listOwnRequests(context, async (lately) => {
      const rows = await db.claim.findMany({
        where: { employeeId, OR: [{ status: { in: UNPAID } }, { statusChangedAt: { gte: lately } }] },
      });
      return rows.map((row) => {
        const claim = toResult(row);
        return {
          id: claim.id,
          title: messages.claim(),
          summary: messages.inBrief({ ...mention(claim), description: claim.description }),
          status: statuses.labelOf(claim.status),
          waiting: isUnpaid(claim.status),
          since: row.statusChangedAt,
          followUps: [openButton(claim), ...ownerButtons(claim)],
        };
      });
    });
  },
});
