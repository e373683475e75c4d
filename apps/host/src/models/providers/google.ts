import type { ModelSettings } from '@atrium/service';
import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { ChatGoogle } from '@langchain/google';
import { NO_KEY, plainMessages, type Provider } from './provider.js';

/** Google's stand-in for the signature of a call that was stored, or that another model made. */
const UNSIGNED = 'skip_thought_signature_validator';

export function google({ name, url, apiKey = NO_KEY }: ModelSettings): Provider {
  const [, endpoint, apiVersion] = /^(.*?)(?:\/(v\d\w*))?$/.exec(url ?? '') ?? [];
  const client = new ChatGoogle({
    model: name,
    apiKey,
    platformType: 'gai',
    endpoint: endpoint || undefined,
    apiVersion,
    maxRetries: 0,
  });
  return {
    client: () => client,
    messages: (prompt) => plainMessages(prompt).map(withSignatures),
    // The older `parameters` takes less of JSON Schema.
    tools: (tools) => [
      {
        functionDeclarations: tools.map(({ name, description, parameters }) => ({
          name,
          description,
          parametersJsonSchema: parameters,
        })),
      },
    ],
    seal: ({ content }) => ({
      signatures: Array.isArray(content)
        ? content.filter(({ type }) => type === 'functionCall').map((block) => block.thoughtSignature)
        : [],
    }),
  };
}

/** The client sends only the calls that are in the content, and Gemini 3 wants the first of them signed. */
function withSignatures(message: BaseMessage): BaseMessage {
  if (!AIMessage.isInstance(message) || !message.tool_calls?.length) return message;
  const signatures = (message.additional_kwargs.signatures ?? []) as (string | undefined)[];
  const calls = message.tool_calls.map(({ id, name, args }, index) => ({
    type: 'functionCall',
    functionCall: { id, name, args },
    thoughtSignature: signatures[index] ?? (index === 0 ? UNSIGNED : undefined),
  }));
  const text = message.text.trim() ? [{ type: 'text', text: message.text }] : [];
  return new AIMessage({ content: [...text, ...calls], tool_calls: message.tool_calls });
}
