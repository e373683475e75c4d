import { type Approval, hasRole } from '@atrium/contracts';
import { Approvers } from '@atrium/directory';
import { defineApprovalsTool, type InputOf, type OutputOf, readCursor, Tool, toPage } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { ApprovalSources } from './approval-sources.js';

const definition = defineApprovalsTool('hr_list_approvals', ['manager', 'delegate', 'hr']);

const keyOf = ({ waitingSince, id }: Approval): string => `${new Date(waitingSince).toISOString()} ${id}`;

@Injectable()
export class ListApprovalsTool {
  constructor(
    private readonly approvers: Approvers,
    private readonly sources: ApprovalSources,
  ) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const after = readCursor(input.cursor, z.string()) ?? '';
    const waiting = await this.sources.waiting(context, await this.requesters(context));
    const rest = waiting
      .filter((approval) => keyOf(approval) > after)
      .toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
    const { rows, nextCursor } = toPage(rest, input.limit, keyOf);
    return { approvals: rows, nextCursor };
  }

  private async requesters({ db, caller, now }: Context): Promise<string[]> {
    const { employeeId } = caller;
    const own = employeeId ? await this.approvers.requestersFor(db, employeeId, now.toInstant()) : [];
    const orphans = hasRole(caller, 'hr') ? await this.approvers.withoutApprover(db, now.toInstant()) : [];
    return [...new Set([...own, ...orphans])].filter((id) => id !== employeeId);
  }
}
