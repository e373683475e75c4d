import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import { type AnyAgentMiddleware, createMiddleware } from 'langchain';
import { isUnreadable, lostCalls } from '../../../models/chat-model.js';
import { areEqual, type Call } from '../../turn/call.js';
import { messages } from '../../turn/messages.js';
import { isQuestion } from '../../turn/past.js';
import type { ToolCalls } from '../../turn/tool-calls.js';
import { type Context, contextSchema, type Progress, type Run, type Task } from '../run.js';
import type { Artifact } from '../tools.js';

export const MOST_ROUNDS = 8;

/**
 * Shows each round of calls in the order in which they were asked for. Its proposals are one plan, which ends the
 * run. If one of them is refused, none is shown, and the model hears of it first.
 */
export function plan(calls: ToolCalls): AnyAgentMiddleware {
  return createMiddleware({
    name: 'Plan',
    contextSchema,

    wrapToolCall(request, handler) {
      const { id = '', name } = request.toolCall;
      const answer = (request.state as { messages: BaseMessage[] }).messages.at(-1);
      if (request.tool && !isUnreadable(answer, id)) return handler(request);
      const { turn, task } = (request.runtime.context as Context).run;
      const note = request.tool ? messages.brokenArguments() : messages.unknownTool();
      const title = task.toolset.get(name)?.title ?? name;
      turn.addStep({ tool: name, title, arguments: {}, status: 'refused', note: note(turn.caller.locale) });
      const content = JSON.stringify({ status: 'refused', reason: note('en') });
      return new ToolMessage({ tool_call_id: id, name, content, status: 'error' });
    },

    async wrapModelCall(request, handler) {
      const { run } = request.runtime.context;
      const { progress, turn } = run;
      if (progress.rounds > 0) await showRound(run, lastRound(request.messages), calls);
      turn.stream.signal.throwIfAborted();
      if (progress.rounds++ === MOST_ROUNDS) progress.ending ??= 'ranOut';
      if (progress.ending) return new AIMessage('');
      const answer = await handler(request);
      turn.continues ||= lostCalls(answer);
      return answer;
    },
  });
}

function lastRound(all: BaseMessage[]): ToolMessage[] {
  return all
    .slice(all.findLastIndex((each) => AIMessage.isInstance(each)) + 1)
    .filter((each) => ToolMessage.isInstance(each));
}

async function showRound(
  { turn, task, progress }: Run,
  results: ToolMessage[],
  calls: ToolCalls,
): Promise<void> {
  const artifacts = results.map(({ artifact }) => artifact as Artifact);
  const round = artifacts.filter((artifact) => typeof artifact === 'object');
  const writes = round.filter(({ tool }) => tool.writes);
  const refused = writes.filter(({ reply }) => reply.status !== 'proposed');
  const proposed = [...stillWanted(progress, writes), ...writes.filter((call) => !refused.includes(call))];
  // A model that sends a refused call again has heard of the refusal, and means the rest.
  const isNews = (call: Call): boolean => !progress.calls.some((earlier) => isSameCall(earlier, call));
  const isHeldUp = refused.some(isNews) || results.some(({ status }) => status === 'error');
  const shown = isHeldUp ? [] : proposed;

  for (const call of round) noteMends(progress, call);
  turn.beginRound();
  for (const call of new Set([...shown.filter((each) => !round.includes(each)), ...round])) {
    if (call.reply.status === 'proposed' && !shown.includes(call)) continue;
    await calls.show(turn, call, { actions: task.past.actions, amended: task.amended });
    progress.calls.push(call);
    if (shown.length > 0 || isAskedFor(call, task)) calls.showCard(turn, call);
    else progress.unshown.push(call);
  }

  if (writes.length > 0) progress.withheld = isHeldUp ? { proposed, refused } : undefined;
  if (shown.length > 0) progress.ending = 'planned';
  else if (artifacts.every((artifact) => artifact === 'repeat')) progress.ending = 'repeated';
}

/** The person may have asked for this result itself. */
function isAskedFor(
  { tool }: Call,
  { message = '', matches = [], hasOtherParts, asksForChange }: Task,
): boolean {
  if (tool.private || hasOtherParts || !asksForChange) return true;
  return isQuestion(message) || matches.some((match) => match.tool === tool);
}

/** A new call of the same tool stands for the earlier ones that failed, if it works or they were mere slips. */
function noteMends({ calls, mended, withheld }: Progress, call: Call): void {
  if (withheld?.proposed.some((held) => isSameCall(held, call))) return;
  const works = ({ reply }: Call): boolean => reply.status === 'ok' || reply.status === 'proposed';
  for (const earlier of calls.filter((each) => each.tool.name === call.tool.name && !works(each))) {
    const isSlip = earlier.reply.status === 'refused' && earlier.reply.refusal.status === 400;
    if (isSlip || works(call)) mended.add(earlier);
  }
}

/** A model is told to ask for the whole plan again. If it only tries the refused calls anew, the others still stand. */
function stillWanted({ withheld }: Progress, writes: Call[]): Call[] {
  if (!withheld || writes.length === 0) return [];
  const countOf = (list: Call[], { tool }: Call): number =>
    list.filter((each) => each.tool.name === tool.name).length;
  if (writes.some((call) => countOf(writes, call) > countOf(withheld.refused, call))) return [];
  return withheld.proposed.filter(
    (held) => !writes.some((call) => isSameCall(held, call) || isSameRecord(held, call)),
  );
}

function isSameCall(one: Call, other: Call): boolean {
  return one.tool.name === other.tool.name && areEqual(one.input, other.input);
}

function isSameRecord({ tool, input }: Call, other: Call): boolean {
  return Object.keys(input).some((name) => tool.fields[name]?.listedBy && input[name] === other.input[name]);
}
