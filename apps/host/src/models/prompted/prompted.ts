import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import type { Prompt, Question } from '../engine.js';
import type { Schema } from '../portable-schema.js';
import type { ToolSpec } from '../tool-spec.js';

const FORMAT = '{"name": "<tool>", "arguments": {"<argument>": <value>}}';

export const RESULT_TAG = '<tool_response>';

/** It follows the tools, since small models heed best what they read last. */
const HOW_TO_CALL = `Call a tool yourself: never tell the person to. To call one, reply with only this JSON, on one line:
${FORMAT}
Its result comes back in ${RESULT_TAG}. Then, or when no tool fits, reply in plain words.`;

export const REPAIR = `[From the system, not the person] That was no valid call. Reply again with only ${FORMAT}, or in plain words.`;

/** The question for a model that has no tool calling of its own. */
export function toPrompted(question: Question): Prompt {
  const { rules, messages } = question;
  const tools = question.tools.map(withoutPaging);
  return {
    ...question,
    isPrompted: true,
    tools,
    rules: [
      rules,
      '',
      'Your tools (? marks an optional argument):',
      ...tools.map(describe),
      '',
      HOW_TO_CALL,
    ].join('\n'),
    messages: inWords(messages),
  };
}

/** Small models invent cursors, and the person's card has a button for more. */
function withoutPaging(tool: ToolSpec): ToolSpec {
  const kept = Object.entries(tool.parameters.properties ?? {}).filter(
    ([name]) => tool.kinds[name] !== 'paging',
  );
  return { ...tool, parameters: { ...tool.parameters, properties: Object.fromEntries(kept) } };
}

/** About half the tokens of the same in JSON Schema. */
function describe({ name, description, parameters }: ToolSpec): string {
  const lines = Object.entries(parameters.properties ?? {}).map(
    ([key, property]) => `  ${member(key, property, parameters)} ${property.description ?? ''}`,
  );
  return [`- ${name}: ${description}`, ...lines].map((line) => line.trimEnd()).join('\n');
}

function member(name: string, property: Schema, { required }: Schema): string {
  return `${name}${required?.includes(name) ? '' : '?'} (${typeOf(property)})`;
}

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map((word) => JSON.stringify(word)).join('|');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join('|');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  if (!schema.properties) return schema.type ?? 'any';
  const members = Object.entries(schema.properties).map(([name, each]) => member(name, each, schema));
  return `{${members.join(', ')}}`;
}

/** Such a model's template may know only the person and the assistant, and insist that they take turns. */
function inWords(messages: BaseMessage[]): BaseMessage[] {
  const turns: BaseMessage[] = [];
  for (const message of messages.map(toWords)) {
    const last = turns.at(-1);
    if (
      last?.type !== message.type ||
      typeof last.content !== 'string' ||
      typeof message.content !== 'string'
    ) {
      turns.push(message);
      continue;
    }
    const joined = `${last.content}\n${message.content}`;
    turns.splice(-1, 1, AIMessage.isInstance(last) ? new AIMessage(joined) : new HumanMessage(joined));
  }
  return turns;
}

function toWords(message: BaseMessage): BaseMessage {
  if (ToolMessage.isInstance(message)) {
    // A result must not be able to close its own tag, and go on in the person's name.
    const result = message.text.replace(/<(?=\s*\/?\s*tool_response)/gi, '&lt;');
    return new HumanMessage(`${RESULT_TAG}\n${result}\n</tool_response>`);
  }
  if (!AIMessage.isInstance(message) || !message.tool_calls?.length) return message;
  const calls = message.tool_calls.map(
    ({ name, args }) => `{"name": ${JSON.stringify(name)}, "arguments": ${JSON.stringify(args)}}`,
  );
  return new AIMessage(calls.join('\n'));
}
