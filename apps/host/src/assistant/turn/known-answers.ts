import type { ToolInfo } from '@atrium/contracts';
import { Injectable } from '@nestjs/common';
import { Catalog } from '../../servers/catalog.js';
import type { Toolset } from '../../servers/toolset.js';
import type { StoredAction } from '../actions/action.js';
import { isFound } from './call.js';
import type { OpenTurn } from './open-turn.js';
import type { Past } from './past.js';
import { ToolCalls } from './tool-calls.js';

interface Search {
  tool: ToolInfo;
  field: string;
  text: string;
}

/** Before a question is handed to a person, shows what the search that its field names has on it. */
@Injectable()
export class KnownAnswers {
  constructor(
    private readonly catalog: Catalog,
    private readonly tools: ToolCalls,
  ) {}

  async show(turn: OpenTurn, past: Past): Promise<void> {
    const fresh = turn.plan.filter(({ turnId }) => turnId === turn.turnId);
    if (fresh.length === 0) return;
    const toolset = await this.catalog.toolsFor(turn.caller);
    for (const search of fresh.flatMap((action) => searchesFor(action, toolset)))
      if (!wasShown(search, turn, past)) await this.showFound(turn, search);
  }

  private async showFound(turn: OpenTurn, { tool, field, text }: Search): Promise<void> {
    const call = await this.tools.attempt(turn.caller, tool, { [field]: text });
    if (call.reply.status !== 'ok' || !isFound(call)) return;
    // It is in no round, or a model would take it for a result that is still to be put into words.
    const { data, card, text: answer } = call.reply;
    turn.addStep({ tool: tool.name, title: tool.title, arguments: call.input, status: 'ok', data });
    turn.addCard({ ...card, followUps: undefined });
    turn.reply.notice('mayAnswer', { answer });
  }
}

function searchesFor(action: StoredAction, toolset: Toolset): Search[] {
  return Object.entries(toolset.get(action.tool)?.fields ?? {}).flatMap(([name, { answeredBy = '' }]) => {
    const [tool, text] = [toolset.get(answeredBy), action.requested[name]];
    if (!tool || tool.writes || typeof text !== 'string') return [];
    const field = Object.keys(tool.fields).find((each) => tool.fields[each]?.kind === 'question');
    return field ? [{ tool, field, text }] : [];
  });
}

/** This turn has searched already, or an earlier one did for the same words. */
function wasShown({ tool, field, text }: Search, turn: OpenTurn, { turns }: Past): boolean {
  const before = turns
    .flatMap(({ record }) => record?.steps ?? [])
    .filter((step) => step.arguments[field] === text);
  return [...turn.steps, ...before].some((step) => step.tool === tool.name);
}
