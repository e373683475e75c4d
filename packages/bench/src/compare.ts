export interface Contender {
  /** Its name in the JSON line. */
  key: string;
  label: string;
  /** Works for that long, and gives its rate. */
  measure(seconds: number): Promise<number>;
}

export interface Benchmark {
  description: string;
  unit: string;
  /** Atrium's own contender comes first. */
  start(cleanUp: AsyncDisposableStack): Promise<Contender[]>;
}

export interface Plan {
  rounds: number;
  seconds: number;
}

export interface Result extends Omit<Contender, 'measure'> {
  rates: number[];
  median: number;
  /** Our median divided by this one. */
  ratio: number;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** After a warm-up the contenders take turns, in an order that flips, so that a busy spell hits them alike. */
export async function compare(benchmark: Benchmark, { rounds, seconds }: Plan): Promise<Result[]> {
  const cleanUp = new AsyncDisposableStack();
  try {
    const contenders = (await benchmark.start(cleanUp)).map((each) => ({ ...each, rates: [] as number[] }));
    for (const contender of contenders) await contender.measure(2 * seconds);
    for (let round = 0; round < rounds; round++) {
      for (const contender of round % 2 ? contenders.toReversed() : contenders) {
        contender.rates.push(await contender.measure(seconds));
      }
    }
    const ours = median(contenders[0]?.rates ?? []);
    return contenders.map(({ key, label, rates }) => ({
      key,
      label,
      rates,
      median: median(rates),
      ratio: Number((ours / median(rates)).toFixed(2)),
    }));
  } finally {
    await cleanUp.disposeAsync();
  }
}
