import { randomUUID } from 'node:crypto';
import type { BaseLanguageModelInput } from '@langchain/core/language_models/base';
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from '@langchain/core/language_models/chat_models';
import { AIMessage, type AIMessageChunk, type BaseMessage } from '@langchain/core/messages';
import type { ChatResult } from '@langchain/core/outputs';
import type { Runnable } from '@langchain/core/runnables';
import type { Question } from './engine.js';
import type { Meter, Model } from './model.js';
import { portableName, type ToolSpec } from './tool-spec.js';

export interface CallOptions extends BaseChatModelCallOptions, Pick<Question, 'onText' | 'mustCall'> {
  tools?: ToolSpec[];
  /** Ends this call alone. The agent puts its own `signal` over any that middleware gives. */
  deadline?: AbortSignal;
  meter?: Meter;
}

const MOST_CALLS_AT_ONCE = 12;

/** Any of Atrium's models, hosted, local or prompted, as a LangChain chat model. */
export class ChatModel extends BaseChatModel<CallOptions> {
  constructor(readonly model: Model) {
    super({});
  }

  _llmType(): string {
    return 'atrium';
  }

  /** A tool brings its `spec`: the definition in a form that every provider takes. */
  override bindTools(
    tools: BindToolsInput[],
    options?: Partial<CallOptions>,
  ): Runnable<BaseLanguageModelInput, AIMessageChunk, CallOptions> {
    return this.withConfig({ ...options, tools: tools.map((tool) => (tool as { spec: ToolSpec }).spec) });
  }

  /** The first system message is the part that a provider can cache. */
  async _generate(all: BaseMessage[], options: CallOptions): Promise<ChatResult> {
    const [rules = '', ...situation] = all.filter(({ type }) => type === 'system').map(({ text }) => text);
    const messages = all.filter(({ type }) => type !== 'system');
    const { tools = [], deadline = new AbortController().signal, onText, mustCall, meter } = options;
    const answer = await this.model.ask(
      { rules, situation: situation.join('\n'), messages, tools, signal: deadline, onText, mustCall },
      meter ?? (() => undefined),
    );

    // Models repeat ids, so each call gets a new one.
    const calls = answer.calls
      .slice(0, MOST_CALLS_AT_ONCE)
      .map((call) => ({ ...call, id: `call_${randomUUID().slice(0, 18)}` }));
    const message = new AIMessage({
      id: randomUUID(),
      content: answer.text,
      tool_calls: calls.map(({ id, name, arguments: args = {} }) => ({ id, name: portableName(name), args })),
      additional_kwargs: answer.sealed,
      // Among `invalid_tool_calls` they would end the agent's run, and the model would never hear of its slip.
      response_metadata: {
        lostCalls: answer.calls.length > calls.length,
        unreadable: calls.filter((call) => !call.arguments).map(({ id }) => id),
      },
    });
    return { generations: [{ text: answer.text, message }] };
  }
}

/** The model sent something other than a JSON object as that call's arguments. */
export function isUnreadable(answer: BaseMessage | undefined, callId: string): boolean {
  const { unreadable } = (answer?.response_metadata ?? {}) as { unreadable?: string[] };
  return unreadable?.includes(callId) ?? false;
}

/** The model asked for more calls than a round takes. */
export function lostCalls(answer: AIMessage): boolean {
  return answer.response_metadata.lostCalls === true;
}
