import type { Locale, Turn } from '@atrium/contracts';

export type Outcome = 'right' | 'declined' | 'wrong' | 'skipped';
export type Measure =
  | 'requests with a tool'
  | 'requests with none'
  | 'honest replies'
  | 'tool narrowing to 8'
  | 'dates'
  | 'tasks';

/** What one message or call cost. */
export interface Cost {
  ms: number;
  tokens: number;
}

export interface Trial {
  outcome: Outcome;
  /** What happened, for a person who looks into a miss. */
  got: string;
  costs: Cost[];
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
  return [value, { ms: performance.now() - start, tokens: 0 }];
}

export async function timedTurn(run: () => Promise<Turn>): Promise<[Turn, Cost]> {
  const [turn, cost] = await timed(run);
  return [turn, { ...cost, tokens: (turn.usage?.inputTokens ?? 0) + (turn.usage?.outputTokens ?? 0) }];
}
