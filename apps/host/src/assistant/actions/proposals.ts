import type { Arguments, Caller, Card, ToolInfo } from '@atrium/contracts';
import { Injectable } from '@nestjs/common';
import { messages as outsideMessages } from '../../servers/outside/messages.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import type { ToolFailure, ToolRefusal } from '../../servers/tool-reply.js';
import { keepingTheRest } from '../../servers/toolset.js';

/** A write as the person will be asked about it. Nothing is stored yet. */
export interface Proposal {
  status: 'proposed';
  tool: ProposedTool;
  requested: Arguments;
  arguments: Arguments;
  missing: string[];
  fingerprint?: string;
  preview?: Card;
}

export type ProposedTool = Pick<ToolInfo, 'server' | 'name' | 'title' | 'confidential'>;
export type Proposed = Proposal | ToolRefusal | ToolFailure;

@Injectable()
export class Proposals {
  constructor(private readonly toolCaller: ToolCaller) {}

  /** A plain server would simply run a "preview", so for its tools the person is shown the arguments. */
  async propose(caller: Caller, tool: ToolInfo, requested: Arguments): Promise<Proposed> {
    if (tool.previews) return this.preview(caller, tool, keepingTheRest(tool, requested));
    const missing = (tool.inputSchema.required ?? []).filter((name) => requested[name] === undefined);
    const items = Object.entries(requested).map(([name, value]) => ({
      label: tool.fields[name]?.label ?? name,
      value: typeof value === 'string' ? value : JSON.stringify(value),
    }));
    const subtitle = tool.outside
      ? outsideMessages.goesTo({ server: tool.server })(caller.locale)
      : undefined;
    const preview: Card = { title: tool.title, subtitle, blocks: [{ type: 'facts', items }] };
    return { status: 'proposed', tool, requested, arguments: requested, missing, preview };
  }

  async preview(caller: Caller, tool: ProposedTool, requested: Arguments): Promise<Proposed> {
    const reply = await this.toolCaller.call(caller, tool, requested, { preview: true });
    const proposal: Proposal = { status: 'proposed', tool, requested, arguments: requested, missing: [] };
    if (reply.status === 'ok') return { ...proposal, ...reply.preview, preview: reply.card };
    const missing = reply.status === 'refused' && reply.refusal.missing;
    return missing ? { ...proposal, missing } : reply;
  }
}
