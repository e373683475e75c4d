/** Text stays text. A `number` is a plain decimal, and a `date` is `YYYY-MM-DD`, with or without ` HH:mm:ss`. */
export type OutCell = string | { number: string } | { date: string } | undefined;

export interface Sheet {
  name: string;
  header: string[];
  batches: AsyncIterable<OutCell[][]> | Iterable<OutCell[][]>;
}
