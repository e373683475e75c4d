import { Injectable } from '@nestjs/common';
import { Catalog } from '../../servers/catalog.js';
import { isFound } from './call.js';
import type { OpenTurn } from './open-turn.js';
import type { Past } from './past.js';
import { ToolCalls } from './tool-calls.js';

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
    const seen = [...turn.steps, ...past.turns.flatMap(({ record }) => record?.steps ?? [])];
    for (const action of fresh)
      for (const [name, { answeredBy = '' }] of Object.entries(toolset.get(action.tool)?.fields ?? {})) {
        const [search, text] = [toolset.get(answeredBy), action.requested[name]];
        if (!search || search.writes || typeof text !== 'string') continue;
        const field = Object.keys(search.fields).find((each) => search.fields[each]?.kind === 'question');
        const isAsked = seen.some(
          (step) => step.tool === search.name && step.arguments[field ?? ''] === text,
        );
        if (!field || isAsked || turn.steps.some((step) => step.tool === search.name)) continue;
        const call = await this.tools.attempt(turn.caller, search, { [field]: text });
        if (call.reply.status !== 'ok' || !isFound(call)) continue;
        // It is in no round, or a model would take it for a result that is still to be put into words.
        const { data, card, text: answer } = call.reply;
        turn.addStep({ tool: search.name, title: search.title, arguments: call.input, status: 'ok', data });
        turn.addCard({ ...card, followUps: undefined });
        turn.reply.notice('mayAnswer', { answer });
      }
  }
}
