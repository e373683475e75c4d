import { type Arguments, argumentsSchema } from '@atrium/contracts';
import { jsonProblem } from '@atrium/service/json-limits';
import { type AIMessage, AIMessageChunk } from '@langchain/core/messages';
import type { ModelCall } from './engine.js';

export function readCalls(answer: AIMessage | AIMessageChunk): ModelCall[] {
  // LangChain completes streamed JSON that broke off, which would turn "amount": 42 into "amount": 4.
  const asked =
    AIMessageChunk.isInstance(answer) && answer.tool_call_chunks?.length
      ? answer.tool_call_chunks
      : [...(answer.tool_calls ?? []), ...(answer.invalid_tool_calls ?? [])];
  return asked.map(({ name, args }) => ({ name: name || 'unnamed', arguments: readArguments(args) }));
}

export function readArguments(args: unknown): Arguments | undefined {
  try {
    const given: unknown = typeof args === 'string' ? JSON.parse(args.trim() || '{}') : (args ?? {});
    return jsonProblem(given) ? undefined : argumentsSchema.parse(given);
  } catch {
    return undefined;
  }
}
