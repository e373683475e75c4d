import type { ModelSettings } from '@atrium/service';
import { ChatAnthropic } from '@langchain/anthropic';
import { AIMessage, type BaseMessage, type ContentBlock, SystemMessage } from '@langchain/core/messages';
import { NO_KEY, type Provider } from './provider.js';

/** Answers are short, but reasoning counts too. */
const MOST_OUTPUT_TOKENS = 8192;
const CACHED = { cache_control: { type: 'ephemeral' } };

export function anthropic({ name, url, apiKey = NO_KEY }: ModelSettings): Provider {
  const client = new ChatAnthropic({
    model: name,
    apiKey,
    // The client adds the version itself.
    anthropicApiUrl: url?.replace(/\/v1$/, ''),
    maxTokens: MOST_OUTPUT_TOKENS,
    maxRetries: 0,
  });
  return {
    client: () => client,
    // The breakpoint covers the tools and the rules. The time comes after it.
    messages: ({ rules, situation, messages }) => [
      new SystemMessage({
        content: [
          { type: 'text', text: rules, ...CACHED },
          { type: 'text', text: situation },
        ],
      }),
      ...messages.map(withThinking),
    ],
    seal: ({ content }) => ({
      thinking: Array.isArray(content) ? content.filter(({ type }) => type.endsWith('thinking')) : [],
    }),
  };
}

/** A model that reasons must get its signed reasoning back with the calls that it led to. */
function withThinking(message: BaseMessage): BaseMessage {
  if (!AIMessage.isInstance(message) || !message.tool_calls?.length) return message;
  const thinking = (message.additional_kwargs.thinking ?? []) as ContentBlock[];
  const text = message.text.trim() ? [{ type: 'text', text: message.text }] : [];
  return new AIMessage({ content: [...thinking, ...text], tool_calls: message.tool_calls });
}
