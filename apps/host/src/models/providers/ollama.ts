import type { ModelSettings } from '@atrium/service';
import { ChatOllama } from '@langchain/ollama';
import type { Provider } from './provider.js';

export function ollama({ name, url, apiKey, contextTokens }: ModelSettings): Provider {
  return {
    // One client for each call, since stopping a client stops everybody's answers on it.
    client: (signal) =>
      new ChatOllama({
        model: name,
        baseUrl: url?.replace(/\/(v1|api)$/, ''),
        headers: apiKey ? { authorization: `Bearer ${apiKey}` } : undefined,
        // Its own default can be 4,096 tokens, past which it silently drops the start of the conversation.
        numCtx: contextTokens,
        fetch: (input, init) => fetch(input, { ...init, signal }),
        maxRetries: 0,
      }),
  };
}
