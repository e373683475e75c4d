import { randomUUID } from 'node:crypto';
import { type Arguments, argumentsSchema } from '@atrium/contracts';
import { type AIMessage, AIMessageChunk } from '@langchain/core/messages';
import type { ModelCall } from './model-calls.js';

const MOST_CALLS_AT_ONCE = 12;

/** Each call gets a new id and a name that providers accept, since models repeat ids and invent names. */
export function readCalls(answer: AIMessage): Map<string, ModelCall> {
  const calls = askedIn(answer).slice(0, MOST_CALLS_AT_ONCE);
  return new Map(
    calls.map(({ name, args }) => [
      `call_${randomUUID().slice(0, 18)}`,
      { name: name?.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed', arguments: parse(args) },
    ]),
  );
}

function askedIn(answer: AIMessage): { name?: string; args?: unknown }[] {
  // LangChain completes streamed JSON that broke off, which would turn "amount": 42 into "amount": 4.
  if (AIMessageChunk.isInstance(answer) && answer.tool_call_chunks?.length) return answer.tool_call_chunks;
  return [...(answer.tool_calls ?? []), ...(answer.invalid_tool_calls ?? [])];
}

function parse(args: unknown): Arguments | undefined {
  try {
    return argumentsSchema.parse(typeof args === 'string' ? JSON.parse(args.trim() || '{}') : (args ?? {}));
  } catch {
    return undefined;
  }
}
