import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import {
  type AIMessage,
  type AIMessageChunk,
  type BaseMessage,
  SystemMessage,
} from '@langchain/core/messages';
import type { ModelAnswer, Prompt } from '../engine.js';
import type { ToolSpec } from '../tool-spec.js';

/** How one provider differs from the others. Its client must not retry: `RemoteEngine` does. */
export interface Provider {
  client(prompt: Prompt): BaseChatModel;
  /** By default `plainMessages`. */
  messages?(prompt: Prompt): BaseMessage[];
  /** By default OpenAI's functions. */
  tools?(tools: ToolSpec[]): object[];
  options?: object;
  /** For a client that ends a failed stream as if it were complete. */
  isWhole?(answer: AIMessage | AIMessageChunk): boolean;
  seal?(answer: AIMessage | AIMessageChunk, prompt: Prompt): ModelAnswer['sealed'];
  /** Another way to ask, which this refusal suggests that the server would take. */
  adaptedTo?(error: Error): Provider | undefined;
}

/** For clients that insist on a key, which a server of one's own may not need. */
export const NO_KEY = 'none';

/** What varies comes last, so that the rest can be cached. */
export function systemText({ rules, situation }: Prompt): string {
  return [rules, situation].filter(Boolean).join('\n');
}

export function plainMessages(prompt: Prompt): BaseMessage[] {
  return [new SystemMessage(systemText(prompt)), ...prompt.messages];
}
