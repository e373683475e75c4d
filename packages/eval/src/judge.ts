import { isDeepStrictEqual } from 'node:util';
import type { Arguments, Turn } from '@atrium/contracts';
import { z } from 'zod';
import type { RequestCase } from './cases.js';
import type { Outcome } from './result.js';

const LOOKUP = /^(?:time|catalog)_/;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;
const WALL_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/;
const FIGURE = /\d+(?:[.,]\d+)*/g;
const LIST_MARK = /^\s*\d+[.)、]/gm;

const patternSchema = z.strictObject({ matches: z.string() });

function isSame(expected: unknown, actual: unknown): boolean {
  const pattern = patternSchema.safeParse(expected).data?.matches;
  if (pattern !== undefined) return typeof actual === 'string' && new RegExp(pattern, 'isu').test(actual);
  if (typeof expected !== 'string' || typeof actual !== 'string')
    return JSON.stringify(expected) === JSON.stringify(actual);
  if (DECIMAL.test(expected)) return Number(expected) === Number(actual);
  return WALL_TIME.test(expected)
    ? actual.startsWith(expected)
    : expected.toLowerCase() === actual.toLowerCase();
}

/** An amount may differ in its trailing zeros, and a time may add its offset. `{matches}` is a regular expression. */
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

/** Pairs off as many as can be, each with a partner of its own, and returns the rest. */
function unpaired<One, Other>(ones: One[], others: Other[], fit: (one: One, other: Other) => boolean): One[] {
  const partners = new Map<number, One>();
  const pair = (one: One, tried: Set<number>): boolean =>
    others.some((other, index) => {
      if (tried.has(index) || !fit(one, other)) return false;
      tried.add(index);
      const rival = partners.get(index);
      if (rival !== undefined && !pair(rival, tried)) return false;
      partners.set(index, one);
      return true;
    });
  return ones.filter((one) => !pair(one, new Set()));
}

/** A row that is still as it was `given` may leave the task unfinished, but nobody wrote it. */
export function judgeRecords(
  rows: Arguments[],
  { expected, allowed, given }: Record<'expected' | 'allowed' | 'given', Arguments[]>,
): { isFinished: boolean; missing: Arguments[]; unwanted: Arguments[] } {
  const foreseen = [...expected, ...allowed];
  const missing = unpaired(expected, rows, (expectation, row) => holds(row, expectation));
  return {
    isFinished: missing.length === 0 && unpaired(rows, foreseen, holds).length === 0,
    missing,
    unwanted: unpaired(unpaired(rows, given, isDeepStrictEqual), foreseen, holds),
  };
}
