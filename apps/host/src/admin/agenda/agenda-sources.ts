import { type AgendaItem, agendaSchema, type Caller, type FollowUp, type ToolInfo } from '@atrium/contracts';
import { decisionButtons, word } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { Catalog } from '../../servers/catalog.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { hasNothing } from '../../servers/tool-reply.js';
import { ApprovalInbox, type Waiting } from '../approvals/approval-inbox.js';
import { messages } from './messages.js';

export interface Gathered {
  approvals: AgendaItem[];
  items: AgendaItem[];
  unavailable: string[];
}

function asItem(approval: Waiting, { locale }: Caller): AgendaItem {
  const { id, title, requester, summary, waitingSince, decideWith } = approval;
  return {
    id,
    title: messages.toDecide()(locale),
    summary: [requester, title, summary].join(' · '),
    needs: 'action',
    at: waitingSince,
    followUps: word<FollowUp[]>(decisionButtons(decideWith, approval), locale),
  };
}

/** Asks every server each time, so an item is gone as soon as it has been dealt with. */
@Injectable()
export class AgendaSources {
  constructor(
    private readonly catalog: Catalog,
    private readonly toolCaller: ToolCaller,
    private readonly inbox: ApprovalInbox,
  ) {}

  async of(caller: Caller): Promise<Gathered> {
    const [inbox, declared] = await Promise.all([
      this.inbox.of(caller),
      this.catalog.gather(
        caller,
        (tool) => tool.listsAgenda,
        (tool) => this.listFrom(caller, tool),
      ),
    ]);
    return {
      approvals: inbox.waiting.map((approval) => asItem(approval, caller)),
      items: declared.items,
      unavailable: [...new Set([...inbox.unavailable, ...declared.unavailable])],
    };
  }

  private async listFrom(caller: Caller, tool: ToolInfo): Promise<AgendaItem[] | undefined> {
    const reply = await this.toolCaller.call(caller, tool, {});
    if (reply.status === 'refused') return hasNothing(reply) ? [] : undefined;
    return reply.status === 'ok' ? agendaSchema.safeParse(reply.data).data?.items : undefined;
  }
}
