import {
  type Approval,
  approvalPageSchema,
  approvalSchema,
  type Caller,
  GRANTED_ROLES,
  type ToolInfo,
} from '@atrium/contracts';
import type { Permission } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Catalog } from '../../servers/catalog.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { hasNothing } from '../../servers/tool-reply.js';

export const APPROVERS: Permission = ['manager', 'delegate', ...GRANTED_ROLES];

export const waitingSchema = approvalSchema.extend({
  /** Names the request as it was listed, for `approvals_decide`. */
  ref: z.string(),
});
export type Waiting = z.infer<typeof waitingSchema>;

export interface Target extends Pick<Approval, 'decideWith' | 'id' | 'revision'> {
  server: string;
}

const PAGE = 200;
const MOST_PAGES = 5;

export function readRef(ref: string): Target | undefined {
  const [server, decideWith, id, revision] = ref.split('|');
  return server && decideWith && id && revision ? { server, decideWith, id, revision } : undefined;
}

/** Sorts the longest waiting first. */
export function orderOf({ waitingSince, ref }: Waiting): string {
  return `${new Date(waitingSince).toISOString()} ${ref}`;
}

/** What waits for a person on all servers. It is asked for each time, so it is never out of date. */
@Injectable()
export class ApprovalInbox {
  constructor(
    private readonly catalog: Catalog,
    private readonly toolCaller: ToolCaller,
  ) {}

  async of(person: Caller): Promise<{ waiting: Waiting[]; unavailable: string[] }> {
    // Each server's list is console-only, since people read them through this inbox.
    const caller = { ...person, scopes: person.scopes && [...new Set([...person.scopes, 'console'])] };
    const { items, unavailable } = await this.catalog.gather(
      caller,
      (tool) => tool.listsApprovals,
      (tool) => this.listFrom(caller, tool),
    );
    return { waiting: items.toSorted((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1)), unavailable };
  }

  private async listFrom(caller: Caller, tool: ToolInfo): Promise<Waiting[] | undefined> {
    const approvals: Approval[] = [];
    let cursor: string | undefined;
    for (let pages = 0; pages === 0 || (cursor && pages < MOST_PAGES); pages++) {
      const reply = await this.toolCaller.call(caller, tool, { limit: PAGE, cursor });
      if (reply.status === 'refused') return hasNothing(reply) ? [] : undefined;
      const page = reply.status === 'ok' ? approvalPageSchema.safeParse(reply.data).data : undefined;
      if (!page) return undefined;
      approvals.push(...page.approvals);
      cursor = page.nextCursor ?? undefined;
    }
    return approvals.map((each) => ({
      ...each,
      ref: [tool.server, each.decideWith, each.id, each.revision].join('|'),
    }));
  }
}
