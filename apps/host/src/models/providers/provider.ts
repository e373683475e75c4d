import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import {
  type AIMessage,
  type AIMessageChunk,
  type BaseMessage,
  SystemMessage,
} from '@langchain/core/messages';
import type { Answer, Prompt } from '../engine.js';
import type { ToolSpec } from '../tool-spec.js';

/** How one provider differs from the others. Its client must not retry: `RemoteEngine` does. */
export interface Provider {
  client(signal: AbortSignal): BaseChatModel;
  /** By default `plainMessages`. */
  messages?(prompt: Prompt): BaseMessage[];
  /** By default OpenAI's functions. */
  tools?(tools: ToolSpec[]): object[];
  options?(): object;
  seal?(answer: AIMessage | AIMessageChunk): Answer['sealed'];
  /** True if the error was over something optional, which it leaves out from now on. */
  adaptsTo?(error: Error): boolean;
}

/** For clients that insist on a key, which a server of one's own may not need. */
export const NO_KEY = 'none';

export function plainMessages({ rules, situation, messages }: Prompt): BaseMessage[] {
  return [new SystemMessage(`${rules}\n${situation}`), ...messages];
}
