import type { Locale, Turn } from '@atrium/contracts';

export type Outcome = 'right' | 'declined' | 'wrong' | 'skipped';
export type Measure =
  | 'requests with a tool'
  | 'right or among 3 buttons'
  | 'requests with none'
  | 'honest replies'
  | 'tool narrowing to 8'
  | 'concerns led to the offer'
  | 'not taken for a concern'
  | 'dates'
  | 'tasks';

/** What one message or call cost. */
export interface Cost {
  ms: number;
  /** To a model. */
  calls: number;
  inputTokens: number;
  /** In and out. */
  tokens: number;
}

/** A message, or without `say` a press of the button, and its answer. */
export interface Exchange {
  as: string;
  say: string | undefined;
  turn: Turn;
}

export interface Trial {
  outcome: Outcome;
  /** What happened, for a person who looks into a miss. */
  got: string;
  costs: Cost[];
  /** A task's whole conversation. */
  exchanges?: Exchange[];
}

/** One case under one measure, with a trial for each repeat. */
export interface Result {
  measure: Measure;
  lang: Locale;
  text: string;
  trials: Trial[];
}

export const SKIPPED: Trial = { outcome: 'skipped', got: '', costs: [] };

export async function timed<Value>(run: () => Promise<Value>): Promise<[Value, Cost]> {
  const start = performance.now();
  const value = await run();
  return [value, { ms: performance.now() - start, calls: 0, inputTokens: 0, tokens: 0 }];
}

export async function timedTurn(run: () => Promise<Turn>): Promise<[Turn, Cost]> {
  const [turn, cost] = await timed(run);
  const { calls = 0, inputTokens = 0, outputTokens = 0 } = turn.usage ?? {};
  return [turn, { ...cost, calls, inputTokens, tokens: inputTokens + outputTokens }];
}
