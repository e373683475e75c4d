import { setTimeout as sleep } from 'node:timers/promises';
import { type AIMessageChunk, type BaseMessage } from '@langchain/core/messages';
import type { Completion, Engine, Prompt } from './engine.js';
import { plainMessages, type Provider } from './providers/provider.js';
import { readCalls } from './read-calls.js';
import { pauseAfter } from './retry.js';
import { asFunction } from './tool-spec.js';

/** A model behind a provider's API. This is the only layer that retries. */
export class RemoteEngine implements Engine {
  readonly isReady = true;

  constructor(private readonly provider: Provider) {}

  async complete(prompt: Prompt): Promise<Completion> {
    const { signal, onText } = prompt;
    let hasSpoken = false;
    const hear = (text: string): void => {
      hasSpoken ||= text !== '';
      onText?.(text);
    };
    try {
      return await this.call({ ...prompt, onText: onText && hear });
    } catch (error) {
      const pause = error instanceof Error && this.provider.adaptsTo?.(error) ? 0 : pauseAfter(error);
      if (pause === undefined || hasSpoken || signal.aborted) throw error;
      await sleep(pause, undefined, { signal });
      return this.call(prompt);
    }
  }

  private async call(prompt: Prompt): Promise<Completion> {
    const { provider } = this;
    const { signal, onText } = prompt;
    const hasTools = !prompt.isPrompted && prompt.tools.length > 0;
    const tools = hasTools ? (provider.tools?.(prompt.tools) ?? prompt.tools.map(asFunction)) : undefined;
    const options = { ...provider.options?.(), tools, signal };
    const messages = provider.messages?.(prompt) ?? plainMessages(prompt);
    const client = provider.client(signal);
    const answer = onText
      ? await gather(await client.stream(messages, options), onText)
      : await client.invoke(messages, options);
    // Some clients end a stream that was stopped as if it were complete.
    signal.throwIfAborted();

    const usage = answer.usage_metadata;
    return {
      text: textOf(answer),
      calls: readCalls(answer),
      sealed: provider.seal?.(answer),
      tokens: usage?.input_tokens
        ? {
            inputTokens: usage.input_tokens,
            cachedTokens: usage.input_token_details?.cache_read ?? 0,
            outputTokens: usage.output_tokens,
          }
        : undefined,
    };
  }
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
