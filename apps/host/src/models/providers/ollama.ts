import type { ModelSettings } from '@atrium/service';
import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import { ChatOllama } from '@langchain/ollama';
import type { Provider } from './provider.js';

export function ollama({ name, url, apiKey, contextTokens }: ModelSettings): Provider {
  return {
    // One client for each call, since stopping a client stops everybody's answers on it.
    client: ({ messages, signal }) =>
      new ChatOllama({
        model: name,
        baseUrl: url?.replace(/\/(v1|api)$/, ''),
        headers: apiKey ? { authorization: `Bearer ${apiKey}` } : undefined,
        // Its own default can be 4,096 tokens, past which it silently drops the start of the conversation.
        numCtx: contextTokens,
        // A model that can reason does so by default, for minutes on a CPU.
        think: false,
        fetch: (input, init) => fetch(input, { ...init, body: withToolNames(init?.body, messages), signal }),
        maxRetries: 0,
      }),
  };
}

/** Ollama tells a model whose result it reads by the tool's name, which LangChain leaves out. */
function withToolNames(body: RequestInit['body'], messages: BaseMessage[]): RequestInit['body'] {
  const called = new Map<string | undefined, string>();
  const names: (string | undefined)[] = [];
  for (const message of messages) {
    if (AIMessage.isInstance(message))
      for (const { id, name } of message.tool_calls ?? []) called.set(id, name);
    if (ToolMessage.isInstance(message)) names.push(called.get(message.tool_call_id));
  }
  if (typeof body !== 'string' || names.length === 0) return body;

  const request = JSON.parse(body) as { messages: { role: string; tool_name?: string }[] };
  for (const message of request.messages) if (message.role === 'tool') message.tool_name = names.shift();
  return JSON.stringify(request);
}
