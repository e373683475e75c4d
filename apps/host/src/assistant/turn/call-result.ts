import { isDeepStrictEqual } from 'node:util';
import type { Arguments } from '@atrium/contracts';
import type { ToolReply } from '../../servers/tool-reply.js';
import { noteOn } from './call.js';

export const LONGEST_RESULT = 8000;
const PRIVATE_RESULT = 'Shown to the person. It is private, so you cannot see it: give none of its figures.';
const FAILURE = /^\{"status":"(?:refused|failed)"/;

/** What a model is told of a call, in this turn and in later ones. */
export function resultOf(reply: ToolReply, isPrivate: boolean): string {
  if (reply.status !== 'ok') {
    const alternatives = reply.status === 'refused' ? reply.refusal.alternatives : undefined;
    return cut(
      JSON.stringify({ status: reply.status, reason: noteOn(reply, 'en'), alternatives }),
      LONGEST_RESULT,
    );
  }
  if (isPrivate) return PRIVATE_RESULT;
  const { text, data } = reply;
  if (isDeepStrictEqual(data, { text })) return cut(text, LONGEST_RESULT);
  return cut(
    `${text}\n${JSON.stringify(withFewerRows(data, LONGEST_RESULT - text.length - 1))}`,
    LONGEST_RESULT,
  );
}

/** The text and data of a stored result. Undefined for a refusal or a failure. */
export function readResult(result: string): { text: string; data: Arguments } | undefined {
  if (FAILURE.test(result)) return undefined;
  if (result === PRIVATE_RESULT) return { text: '', data: {} };
  const start = result.lastIndexOf('\n{');
  try {
    return {
      data: JSON.parse(result.slice(start + 1)) as Arguments,
      text: result.slice(0, Math.max(start, 0)),
    };
  } catch {
    return { text: result, data: {} };
  }
}

/** The longest list loses whole rows from its end, so that the rest stays readable, totals and all. */
function withFewerRows(data: Arguments, room: number): Arguments {
  const sizeOf = (value: unknown): number => JSON.stringify(value).length;
  if (sizeOf(data) <= room) return data;
  const [longest] = Object.entries(data)
    .filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]))
    .sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
  if (!longest) return data;
  const [name, rows] = longest;
  const keeping = (count: number): Arguments => ({
    cut: `You see only the first ${count} of these ${rows.length} ${name}; the person sees all. For the others, call again with a filter or a smaller limit.`,
    ...data,
    [name]: rows.slice(0, count),
    // It would skip the rows that were left out.
    nextCursor: undefined,
  });
  let left = room - sizeOf(keeping(0)) - String(rows.length).length;
  const count = rows.findIndex((row) => (left -= sizeOf(row) + 1) < 0);
  return count > 0 ? keeping(count) : data;
}

/** Shortens a result for a model, and tells it so. */
export function cut(result: string, length: number): string {
  if (result.length <= length) return result;
  return `${result.slice(0, length).toWellFormed()}\n[Cut short. The person sees all of it.]`;
}
