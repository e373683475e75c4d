import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { type ChatOpenAIFields, ChatOpenAIResponses, type OpenAIClient } from '@langchain/openai';
import { plainMessages, type Provider } from './provider.js';

type Item = OpenAIClient.Responses.ResponseOutputItem;

/** The Responses API, with nothing stored at the provider, so reasoning travels encrypted in the messages. */
export function responses(fields: ChatOpenAIFields): Provider {
  const client = new ChatOpenAIResponses({ ...fields, zdrEnabled: true });
  const provider: Provider = {
    client: () => client,
    messages: (prompt) => plainMessages(prompt).map(withOutput),
    // In strict mode, the default, a model fills in every optional argument.
    options: { strict: false },
    isWhole: ({ response_metadata: { output } }) => Array.isArray(output),
    seal: ({ response_metadata: { output } }) => ({ output }),
  };
  return {
    ...provider,
    options: { ...provider.options, include: ['reasoning.encrypted_content'] },
    // A model that does not reason may refuse to be asked for its reasoning.
    adaptedTo: ({ message }) => (/encrypted.content/i.test(message) ? provider : undefined),
  };
}

/** An item with an id is refused without those that came with it, so an answer goes back whole, or as new. */
function withOutput(message: BaseMessage): BaseMessage {
  if (!AIMessage.isInstance(message) || !message.tool_calls?.length) return message;
  const { text, tool_calls: calls } = message;
  const items = (message.additional_kwargs.output ?? []) as Item[];
  const made: Item[] = items.filter(({ type }) => type === 'function_call');
  const isReplayable =
    made.length === calls.length &&
    items.every((item) => item.type !== 'reasoning' || item.encrypted_content);
  if (!isReplayable) return new AIMessage({ content: text.trim() ? text : [], tool_calls: calls });

  const output = items.map((item) => {
    const call = calls[made.indexOf(item)];
    return call ? { ...item, call_id: call.id, name: call.name, arguments: JSON.stringify(call.args) } : item;
  });
  return new AIMessage({ content: text, tool_calls: calls, response_metadata: { output } });
}
