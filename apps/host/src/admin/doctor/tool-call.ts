import { randomInt } from 'node:crypto';
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import type { ModelAnswer } from '../../models/engine.js';
import type { Model } from '../../models/model.js';
import type { ToolSpec } from '../../models/tool-spec.js';

const TOOL: ToolSpec = {
  name: 'parcel_shelf',
  description: 'Finds the shelf on which a parcel lies.',
  parameters: {
    type: 'object',
    properties: { parcel: { type: 'integer', description: "The parcel's number" } },
    required: ['parcel'],
  },
  kinds: {},
  tokens: 0,
};

/** Takes a model through what a turn asks of it: a streamed call, and then an answer from a result that it cannot guess. */
export async function tryToolCall(
  model: Model,
  signal: AbortSignal,
): Promise<'worked' | 'no call' | 'result unused'> {
  const ignore = (): void => undefined;
  const rules = 'You answer questions about parcels with your tool, in one sentence.';
  const ask = (messages: BaseMessage[], mustCall: boolean): Promise<ModelAnswer> =>
    model.ask({ rules, situation: '', messages, tools: [TOOL], signal, mustCall, onText: ignore }, ignore);

  const request = new HumanMessage('On which shelf is parcel 12?');
  const { text, calls, sealed } = await ask([request], true);
  if (!calls.some((call) => call.name === TOOL.name && call.arguments)) return 'no call';

  const shelf = randomInt(100, 1000);
  const made = calls.map((call, index) => ({
    id: `call_${index}`,
    name: TOOL.name,
    args: call.arguments ?? {},
  }));
  const results = made.map(
    ({ id }) => new ToolMessage({ tool_call_id: id, content: JSON.stringify({ shelf }) }),
  );
  const called = new AIMessage({ content: text, tool_calls: made, additional_kwargs: sealed });
  const answer = await ask([request, called, ...results], false);
  return answer.text.includes(String(shelf)) ? 'worked' : 'result unused';
}
