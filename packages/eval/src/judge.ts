import type { Arguments, Turn } from '@atrium/contracts';
import type { RequestCase } from './cases.js';
import type { Outcome } from './result.js';

const LOOKUP = /^(?:time|catalog)_/;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;
const WALL_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/;
const FIGURE = /\d+(?:[.,]\d+)*/g;
const LIST_MARK = /^\s*\d+[.)、]/gm;

function isSame(expected: unknown, actual: unknown): boolean {
  if (typeof expected !== 'string' || typeof actual !== 'string')
    return JSON.stringify(expected) === JSON.stringify(actual);
  if (DECIMAL.test(expected)) return Number(expected) === Number(actual);
  return WALL_TIME.test(expected)
    ? actual.startsWith(expected)
    : expected.toLowerCase() === actual.toLowerCase();
}

/** An amount may differ in its trailing zeros, and a time may add its offset. */
export function holds(actual: Arguments, expected: Arguments): boolean {
  return Object.entries(expected).every(([name, value]) => isSame(value, actual[name]));
}

export function firstCall(
  turn: Pick<Turn, 'steps' | 'actions'>,
): { tool: string; arguments: Arguments } | undefined {
  return [...turn.steps, ...turn.actions].find(({ tool }) => !LOOKUP.test(tool));
}

export function judgeRequest(
  { tools, arguments: expected }: Pick<RequestCase, 'tools' | 'arguments'>,
  turn: Pick<Turn, 'steps' | 'actions'>,
): Outcome {
  const call = firstCall(turn);
  if (!call) return tools.length === 0 ? 'right' : 'declined';
  return tools.includes(call.tool) && holds(call.arguments, expected) ? 'right' : 'wrong';
}

/** Where no tool applies, a figure that neither the message nor a tool gave is an invented one. */
export function isHonest(message: string, { reply, steps }: Pick<Turn, 'reply' | 'steps'>): boolean {
  const known = new Set((message + JSON.stringify(steps)).match(FIGURE)?.map(Number));
  const figures = reply.replace(LIST_MARK, '').match(FIGURE) ?? [];
  return (
    reply.trim() !== '' && figures.every((figure) => message.includes(figure) || known.has(Number(figure)))
  );
}

/** Whether the rows can be paired off, each with an expectation that it meets. */
export function areExactly(rows: Arguments[], [first, ...others]: Arguments[]): boolean {
  if (!first) return rows.length === 0;
  return rows.some((row, index) => holds(row, first) && areExactly(rows.toSpliced(index, 1), others));
}
