import type { Arguments } from '@atrium/contracts';
import type { BaseMessage } from '@langchain/core/messages';
import type { ToolSpec } from './tool-spec.js';

export interface ModelCall {
  name: string;
  /** Undefined if the model sent something other than a JSON object. */
  arguments: Arguments | undefined;
}

export interface Tokens {
  /** Includes the cached ones. */
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

export interface Question {
  /** The part of the system prompt that never changes, which a provider can cache. */
  rules: string;
  /** The rest of it. */
  situation: string;
  messages: BaseMessage[];
  tools: ToolSpec[];
  signal: AbortSignal;
  /** Given where the text is wanted as it comes. */
  onText?: (text: string) => void;
  /** An engine that can constrain its output allows no words. */
  mustCall?: boolean;
}

export interface Prompt extends Question {
  /** The rules describe the tools, so they are not sent beside them. */
  isPrompted: boolean;
}

export interface ModelAnswer {
  text: string;
  calls: ModelCall[];
  /** What the provider wants back with these calls, such as signed reasoning. It goes in `additional_kwargs`. */
  sealed?: Record<string, unknown>;
}

export interface Completion extends ModelAnswer {
  /** Undefined if the provider does not count. */
  tokens: Tokens | undefined;
}

/** Something that completes a prompt: a provider's API, or the embedded llama.cpp. */
export interface Engine {
  /** False while it is being downloaded or loaded. */
  readonly isReady: boolean;
  /** Where it has to load: settles as the first attempt ends. */
  readonly loaded?: Promise<void>;
  complete(prompt: Prompt): Promise<Completion>;
  close?(): void;
}
