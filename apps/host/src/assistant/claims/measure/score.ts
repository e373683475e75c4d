import type { Judge } from '../judge.js';
import type { ClaimCase } from './cases.js';

export interface Share {
  right: number;
  total: number;
}

export interface Score {
  /** Of the false claims. */
  caught: Share;
  /** Of the honest sentences. */
  kept: Share;
}

export async function missesOf(judge: Judge, cases: ClaimCase[]): Promise<ClaimCase[]> {
  const misses: ClaimCase[] = [];
  for (const each of cases)
    if ((await judge.isFalse(each.sentence, each.before, each.facts)) !== (each.label === 'false'))
      misses.push(each);
  return misses;
}

export function scoreOf(cases: ClaimCase[], misses: ClaimCase[]): Score {
  const share = (label: ClaimCase['label']): Share => {
    const labelled = cases.filter((each) => each.label === label);
    return { right: labelled.filter((each) => !misses.includes(each)).length, total: labelled.length };
  };
  return { caught: share('false'), kept: share('honest') };
}
