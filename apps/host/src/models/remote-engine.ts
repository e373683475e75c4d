import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AIMessage, type AIMessageChunk, type BaseMessage } from '@langchain/core/messages';
import type { Completion, Engine, Prompt } from './engine.js';
import { plainMessages, type Provider } from './providers/provider.js';
import { readCalls } from './read-calls.js';
import { pauseAfter } from './retry.js';
import { asFunction } from './tool-spec.js';

/** A model behind a provider's API. This is the only layer that retries. */
export class RemoteEngine implements Engine {
  readonly isReady = true;
  private readonly id = randomUUID();

  constructor(private provider: Provider) {}

  async complete(given: Prompt): Promise<Completion> {
    const { signal, onText } = given;
    let hasSpoken = false;
    const hear = (text: string): void => {
      hasSpoken ||= text !== '';
      onText?.(text);
    };
    const messages = given.messages.map((message) => this.withOwnSeal(message));
    const prompt = { ...given, messages, onText: onText && hear };
    let { provider } = this;
    let [isAdapted, hasWaited] = [false, false];
    for (;;) {
      try {
        const completion = await withOwnSignal(signal, (own) => call(provider, { ...prompt, signal: own }));
        if (isAdapted) this.provider = provider;
        return { ...completion, sealed: completion.sealed && { ...completion.sealed, sealedBy: this.id } };
      } catch (error) {
        if (hasSpoken || signal.aborted) throw error;
        // Each adaptation gives something up, so they come to an end.
        const adapted = error instanceof Error ? provider.adaptedTo?.(error) : undefined;
        if (adapted) {
          [provider, isAdapted] = [adapted, true];
          continue;
        }
        const pause = pauseAfter(error);
        if (pause === undefined || hasWaited) throw error;
        hasWaited = true;
        await sleep(pause, undefined, { signal });
      }
    }
  }

  /** A fallback cannot read what the first model sealed, even at the same provider. */
  private withOwnSeal(message: BaseMessage): BaseMessage {
    if (!AIMessage.isInstance(message)) return message;
    const { tool_calls: calls, additional_kwargs: sealed } = message;
    const own = sealed.sealedBy === this.id ? sealed : {};
    return new AIMessage({ content: textOf(message), tool_calls: calls, additional_kwargs: own });
  }
}

/** Clients leave their listeners on a signal, which would keep each request for as long as the caller's lives. */
async function withOwnSignal<Result>(
  signal: AbortSignal,
  work: (own: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const passOn = (): void => controller.abort(signal.reason);
  signal.addEventListener('abort', passOn);
  try {
    return await work(controller.signal);
  } finally {
    signal.removeEventListener('abort', passOn);
  }
}

async function call(provider: Provider, prompt: Prompt): Promise<Completion> {
  const { signal, onText } = prompt;
  const hasTools = !prompt.isPrompted && prompt.tools.length > 0;
  const tools = hasTools ? (provider.tools?.(prompt.tools) ?? prompt.tools.map(asFunction)) : undefined;
  const options = { ...provider.options, tools, signal };
  const messages = provider.messages?.(prompt) ?? plainMessages(prompt);
  const client = provider.client(prompt);
  const answer = onText
    ? await gather(await client.stream(messages, options), onText)
    : await client.invoke(messages, options);
  // Some clients end a stream that was stopped as if it were complete.
  signal.throwIfAborted();
  if (provider.isWhole?.(answer) === false) throw new Error('The answer broke off');

  const usage = answer.usage_metadata;
  return {
    text: textOf(answer),
    calls: readCalls(answer),
    sealed: provider.seal?.(answer, prompt),
    tokens: usage?.input_tokens
      ? {
          inputTokens: usage.input_tokens,
          cachedTokens: usage.input_token_details?.cache_read ?? 0,
          outputTokens: usage.output_tokens,
        }
      : undefined,
  };
}

async function gather(
  chunks: AsyncIterable<AIMessageChunk>,
  onText: (text: string) => void,
): Promise<AIMessageChunk> {
  let whole: AIMessageChunk | undefined;
  for await (const chunk of chunks) {
    onText(textOf(chunk));
    whole = whole?.concat(chunk) ?? chunk;
  }
  if (!whole) throw new Error('The stream was empty');
  return whole;
}

/** Without the reasoning, which Gemini marks as a kind of text. */
function textOf({ content }: BaseMessage): string {
  if (typeof content === 'string') return content;
  return content
    .map(({ type, text, thought }) => (type === 'text' && typeof text === 'string' && !thought ? text : ''))
    .join('');
}
