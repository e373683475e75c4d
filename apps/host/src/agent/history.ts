import type { StoredFile } from '@atrium/mcp-kit';
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import type { Past, StoredTurn } from '../conversations/past.js';
import { sizeOf, TOKENS_PER_MESSAGE, tokensIn } from '../models/tokens.js';
import { portableName } from '../models/tool-spec.js';
import { cut } from '../turns/turn-tools.js';
import { resultOfAction } from './action-result.js';
import type { Task } from './task.js';

/** One message of the person's and all that followed from it. It is kept or dropped whole. */
export type Exchange = BaseMessage[];

const NO_ANSWER = '(No answer was given.)';
const SHORTEST_RESULT = 200;

/** The last exchange is the one to answer: a new message, or a receipt's result. */
export function exchangesOf({ past, message, attachments = [] }: Task): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const [index, turn] of past.turns.entries()) {
    if (turn.message !== null) exchanges.push([new HumanMessage(turn.message)]);
    const next = past.turns[index + 1];
    const goesOn = next ? next.message === null : message === undefined;
    const reply = goesOn ? [] : [new AIMessage(turn.record?.reply || NO_ANSWER)];
    exchanges.at(-1)?.push(...callsOf(turn, past), ...reply);
  }
  return message === undefined ? exchanges : [...exchanges, [withPhotos(message, attachments)]];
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

function callsOf({ id: turnId, record }: StoredTurn, { actions }: Past): BaseMessage[] {
  return (record?.rounds ?? []).flatMap((round, roundIndex) => {
    const calls = round.map((call, index) => ({
      ...call,
      id: `call_${turnId.slice(0, 8)}_${roundIndex}_${index}`,
    }));
    const results = calls.map(({ id, result }) => {
      const content =
        typeof result === 'string'
          ? result
          : resultOfAction(actions.findLast(({ lineId }) => lineId === result.lineId));
      return new ToolMessage({ tool_call_id: id, content });
    });
    const asked = calls.map(({ id, tool, arguments: args }) => ({ id, name: portableName(tool), args }));
    return [new AIMessage({ content: '', tool_calls: asked }), ...results];
  });
}

/** As many of the latest exchanges as fit. If the current one alone does not, its results are shortened. */
export function fitWindow(earlier: Exchange[], current: Exchange, tokens: number): BaseMessage[] {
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
      content: cut(message.text, Math.max(length, SHORTEST_RESULT)),
    });
  });
}
