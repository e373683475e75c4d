import { median, rounded } from './figures.js';
import type { Rig } from './rig.js';

/** Node takes a thousand turns or so to compile either agent well. */
const WARM_UP_ROUNDS = 5;

export interface Options {
  rounds: number;
  seconds: number;
  rows: number;
  people: number;
  pages: number;
  turns: number;
  file?: string;
}

/** Ours ÷ theirs, by what it is beside. */
export type Ratios = Record<string, number>;

export interface Benchmark {
  description: string;
  /** Prints its table. */
  run(rig: Rig, options: Options): Promise<Ratios>;
}

export interface Contender {
  /** Its name in the JSON line. */
  key: string;
  label: string;
  /** Works for that long, and gives its figure. */
  measure(seconds: number): Promise<number>;
}

/**
 * The first contender is Atrium's own, or else a baseline that the others are divided by. After a warm-up they take
 * turns, in an order that flips, so that a busy spell hits them alike.
 */
export async function compare(
  unit: string,
  given: Contender[],
  { rounds, seconds }: Options,
  first: 'ours' | 'baseline' = 'ours',
): Promise<Ratios> {
  const contenders = given.map((each) => ({ ...each, figures: [] as number[] }));
  for (const contender of contenders) await contender.measure(WARM_UP_ROUNDS * seconds);
  for (let round = 0; round < rounds; round++) {
    for (const contender of round % 2 ? contenders.toReversed() : contenders)
      contender.figures.push(await contender.measure(seconds));
  }
  const ofFirst = median(contenders[0]?.figures ?? []);
  const ratioTo = (figures: number[]): number =>
    rounded(first === 'ours' ? ofFirst / median(figures) : median(figures) / ofFirst);
  const rows = contenders.map(({ label, figures }) => [
    label,
    {
      [`${unit} (median of ${rounds} rounds)`]: rounded(median(figures)),
      lowest: rounded(Math.min(...figures)),
      highest: rounded(Math.max(...figures)),
      [first === 'ours' ? 'ours ÷ this' : 'this ÷ baseline']: ratioTo(figures),
    },
  ]);
  console.table(Object.fromEntries(rows));
  return Object.fromEntries(contenders.slice(1).map(({ key, figures }) => [key, ratioTo(figures)]));
}
