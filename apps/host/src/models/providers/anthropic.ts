import { createHash } from 'node:crypto';
import type { ModelSettings } from '@atrium/service';
import { ChatAnthropic } from '@langchain/anthropic';
import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  type MessageContent,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages';
import type { Prompt } from '../engine.js';
import { asFunction } from '../tool-spec.js';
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
  const withoutThinking: Provider = {
    client: () => client,
    messages: (prompt) =>
      withBreakpoints(
        prompt,
        prompt.messages.map((message) => withThinking(message, [])),
      ),
  };
  return {
    client: () => client,
    messages: (prompt) => withBreakpoints(prompt, replay(prompt).messages),
    seal: ({ content }, prompt) => ({ thinking: thinkingIn(content), prefix: replay(prompt).digest }),
    // A gateway that rewrites prompts breaks every signature.
    adaptedTo: ({ message }) => (/thinking`? block/.test(message) ? withoutThinking : undefined),
  };
}

/** Thinking that follows words or a call is bound to those as well, and they do not go back as they came. */
function thinkingIn(content: MessageContent): ContentBlock[] {
  const blocks = Array.isArray(content) ? content : [];
  const thinking = blocks.filter(({ type }) => type.endsWith('thinking'));
  return thinking.every((block, index) => block === blocks[index]) ? thinking : [];
}

/**
 * Anthropic binds thinking to the tools, the system prompt and the messages before it, and refuses it once any of
 * them differs. It takes calls without their thinking, so each goes back only while its prefix has the same digest.
 */
function replay({ tools, rules, situation, messages }: Prompt): { messages: BaseMessage[]; digest: string } {
  const prefix = createHash('sha256').update(JSON.stringify([tools.map(asFunction), rules, situation]));
  const digest = (): string => prefix.copy().digest('base64');
  const replayed = messages.map((message) => {
    const sealed = message.additional_kwargs;
    const sent = withThinking(message, sealed.prefix === digest() ? (sealed.thinking as ContentBlock[]) : []);
    const calls =
      AIMessage.isInstance(sent) && sent.tool_calls?.map(({ id, name, args }) => [id, name, args]);
    prefix.update(
      JSON.stringify([sent.type, sent.content, calls, ToolMessage.isInstance(sent) && sent.tool_call_id]),
    );
    return sent;
  });
  return { messages: replayed, digest: digest() };
}

function withThinking(message: BaseMessage, thinking: ContentBlock[]): BaseMessage {
  if (!AIMessage.isInstance(message) || !message.tool_calls?.length) return message;
  const text = message.text.trim() ? [{ type: 'text', text: message.text }] : [];
  return new AIMessage({ content: [...thinking, ...text], tool_calls: message.tool_calls });
}

/** The first covers the tools and the rules, for every turn. The second covers all, for this turn's next round. */
function withBreakpoints({ rules, situation }: Prompt, messages: BaseMessage[]): BaseMessage[] {
  const system = [
    { type: 'text', text: rules, ...CACHED },
    { type: 'text', text: situation },
  ];
  return [
    new SystemMessage({ content: system.filter(({ text }) => text.trim()) }),
    ...messages.slice(0, -1),
    ...messages.slice(-1).map(cached),
  ];
}

function cached(message: BaseMessage): BaseMessage {
  const { content } = message;
  if (ToolMessage.isInstance(message))
    return new HumanMessage({
      content: [{ type: 'tool_result', content, tool_use_id: message.tool_call_id, ...CACHED }],
    });
  if (!HumanMessage.isInstance(message)) return message;
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  return new HumanMessage({
    content: blocks.map((block, index) => (index === blocks.length - 1 ? { ...block, ...CACHED } : block)),
  });
}
