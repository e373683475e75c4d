import type { OwnRequests } from '@atrium/contracts';
import { defineOwnRequestsTool, listOwnRequests, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { openButton, ownerButtons } from './claim-card.js';
import { mention, toResult } from './claim.js';
import { isUnpaid, UNPAID } from './lifecycle.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';

const definition = defineOwnRequestsTool('expenses_list_own_requests');

@Injectable()
export class ListOwnRequests {
  @Tool(definition)
  list(_input: object, context: Context): Promise<OwnRequests> {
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
  }
}
