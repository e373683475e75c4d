import { readAnswer } from '@atrium/language';
import type { ToolCall } from '@langchain/core/messages';
import type { Toolset } from '../../servers/toolset.js';
import type { StoredAction } from '../actions/action.js';
import { describeAction } from '../actions/describe-action.js';
import type { Fact, TurnFacts } from '../claims/turn-facts.js';
import { readResult } from '../turn/call-result.js';
import { callsIn } from '../turn/past.js';
import type { RecordedCall } from '../turn/turn-record.js';
import { turnsOfRequest } from './continuation.js';
import type { Run } from './run.js';

/** What the host knows to be so at this point of a run. */
export function factsOf({ turn, task, progress }: Run): TurnFacts {
  const { past, message, toolset } = task;
  // A new message begins a new request, and after a receipt the old one goes on.
  const recentTurns = message === undefined ? turnsOfRequest(past) : [];
  const recentCalls = new Set([...callsIn(recentTurns), ...turn.calls]);
  const actions = [
    ...new Map([...past.actions, ...turn.actions].map((action) => [action.id, action])).values(),
  ];

  const ofAction = (action: StoredAction): Fact => ({
    tool: action.tool,
    title: action.title,
    arguments: action.arguments,
    text: describeAction(action, turn.caller.locale),
    data: action.receipt?.data ?? {},
    isRecent: [...turn.actions.map(({ turnId }) => turnId), ...recentTurns.map(({ id }) => id)].includes(
      action.turnId,
    ),
  });
  const ofCall = (call: RecordedCall): Fact[] => {
    const read = typeof call.result === 'string' ? readResult(call.result) : undefined;
    const title = toolset.get(call.tool)?.title ?? call.tool;
    return read
      ? [{ ...read, tool: call.tool, title, arguments: call.arguments, isRecent: recentCalls.has(call) }]
      : [];
  };

  return {
    request:
      message ?? recentTurns.findLast((each) => each.message && !readAnswer(each.message))?.message ?? '',
    asksForChange: task.asksForChange || progress.calls.some(({ tool }) => tool.writes),
    receipts: actions.filter(({ status }) => status === 'done').map(ofAction),
    proposals: actions.filter(({ status }) => status !== 'done').map(ofAction),
    results: [...callsIn(past.turns), ...turn.calls].flatMap(ofCall),
  };
}

/** "I'll set that up" is honest beside the call that proposes it, which comes only after the words. */
export function withCalls(facts: TurnFacts, calls: ToolCall[], toolset: Toolset): TurnFacts {
  const proposals = calls.flatMap(({ name, args }): Fact[] => {
    const tool = toolset.get(name);
    return tool?.writes
      ? [{ tool: name, title: tool.title, arguments: args, text: '', data: {}, isRecent: true }]
      : [];
  });
  return { ...facts, proposals: [...facts.proposals, ...proposals] };
}
