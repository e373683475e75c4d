import { createHash } from 'node:crypto';
import type { Cases } from './cases.js';

export interface Choice {
  sample?: number;
  seed: string;
  /** `part` counts from 1. */
  shard?: { part: number; of: number };
}

/** A seed gives the same sample each time, and the shards of a sample share none of it and miss none. */
export function choose(cases: Cases, { sample, seed, shard = { part: 1, of: 1 } }: Choice): Cases {
  const all = [...cases.requests, ...cases.concerns, ...cases.dates, ...cases.tasks];
  const lotOf = (index: number): string => createHash('sha256').update(`${seed} ${index}`).digest('hex');
  const chosen = new Set(
    all
      .map((each, index) => ({ each, lot: lotOf(index) }))
      .toSorted((one, other) => (one.lot < other.lot ? -1 : 1))
      .slice(0, sample)
      .filter((_, index) => index % shard.of === shard.part - 1)
      .map(({ each }) => each),
  );
  return {
    requests: cases.requests.filter((each) => chosen.has(each)),
    concerns: cases.concerns.filter((each) => chosen.has(each)),
    dates: cases.dates.filter((each) => chosen.has(each)),
    tasks: cases.tasks.filter((each) => chosen.has(each)),
  };
}
