import type { StoredFile } from '@atrium/mcp-kit';
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { latestOf, type Past, type StoredTurn } from '../turn/past.js';
import { sizeOf, TOKENS_PER_MESSAGE, tokensIn } from '../../models/tokens.js';
import { portableName } from '../../models/tool-spec.js';
import { cut } from '../turn/call-result.js';
import { replyWithout } from '../turn/turn-record.js';
import { resultOfAction } from './results.js';
import type { Task } from './run.js';

/** One message of the person's and all that followed from it. It is kept or dropped whole. */
type Exchange = BaseMessage[];

const NO_ANSWER = '(No answer was given.)';
const PROPOSED = '(The proposal was shown.)';
const SHORTEST_RESULT = 200;

/** The conversation so far. It ends with what is to be answered: a new message, or a receipt's result. */
export function messagesOf({ past, message, attachments = [] }: Task): BaseMessage[] {
  const first = past.turns.findIndex((turn) => turn.message !== null);
  const turns = first < 0 ? [] : past.turns.slice(first);
  const earlier = turns.flatMap((turn, index) => {
    const next = turns[index + 1];
    const continues = next ? next.message === null : message === undefined;
    const calls = callsOf(turn, past, continues ? turn.record?.words : '');
    return [
      ...(turn.message === null ? [] : [new HumanMessage(turn.message)]),
      ...calls,
      ...(continues ? [] : [new AIMessage(replyOf(turn))]),
    ];
  });
  return message === undefined ? earlier : [...earlier, withPhotos(message, attachments)];
}

/** Without the host's questions about proposals, which a model would learn to ask itself. */
function replyOf({ record }: StoredTurn): string {
  if (!record?.reply) return NO_ANSWER;
  return replyWithout(record.reply, Object.values(record.asks)) || PROPOSED;
}

function withPhotos(text: string, photos: StoredFile[]): HumanMessage {
  if (photos.length === 0) return new HumanMessage(text);
  const parts = photos.flatMap(({ id, mediaType, bytes }) => [
    {
      type: 'text',
      text: `Attached file ${id}. Read it, and pass its id to the tool that takes such a file.`,
    },
    {
      type: 'image_url',
      image_url: { url: `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}` },
    },
  ]);
  return new HumanMessage({ content: text ? [{ type: 'text', text }, ...parts] : parts });
}

/** `words` go with the last round. */
function callsOf({ id: turnId, record }: StoredTurn, past: Past, words: string = ''): BaseMessage[] {
  return (record?.rounds ?? []).flatMap((round, roundIndex, rounds) => {
    const calls = round.map((call, index) => ({
      ...call,
      id: `call_${turnId.slice(0, 8)}_${roundIndex}_${index}`,
    }));
    const results = calls.map(({ id, tool, result }) => {
      const content = typeof result === 'string' ? result : resultOfAction(latestOf(result.lineId, past));
      return new ToolMessage({ tool_call_id: id, name: portableName(tool), content });
    });
    const asked = calls.map(({ id, tool, arguments: args }) => ({ id, name: portableName(tool), args }));
    return [new AIMessage({ content: round === rounds.at(-1) ? words : '', tool_calls: asked }), ...results];
  });
}

/** As many of the latest exchanges as fit. If the current one alone does not, its results are shortened. */
export function fitWindow(messages: BaseMessage[], tokens: number): BaseMessage[] {
  const starts = messages.flatMap((message, index) => (HumanMessage.isInstance(message) ? index : []));
  const earlier = starts.map((start, index) => messages.slice(start, starts[index + 1]));
  const current = earlier.pop() ?? [];
  let room = tokens - sizeOf(current);
  if (room < 0) return shorten(current, tokens);
  const firstLeftOut = earlier.findLastIndex((exchange) => (room -= sizeOf(exchange)) < 0);
  return [...earlier.slice(firstLeftOut + 1).flat(), ...current];
}

function shorten(exchange: Exchange, tokens: number): Exchange {
  const results = exchange.filter((message) => ToolMessage.isInstance(message));
  const share = (tokens - sizeOf(exchange) + sizeOf(results)) / results.length - 3 * TOKENS_PER_MESSAGE;
  return exchange.map((message) => {
    if (!ToolMessage.isInstance(message)) return message;
    const length = Math.floor((message.text.length * share) / tokensIn(message.text));
    return new ToolMessage({
      tool_call_id: message.tool_call_id,
      name: message.name,
      content: cut(message.text, Math.max(length, SHORTEST_RESULT)),
    });
  });
}
