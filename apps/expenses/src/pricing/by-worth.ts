import type { TableWindow } from '@atrium/mcp-kit';
import { type Amount, Decimal } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import type { Context } from '../db.js';
import { exchangesFor } from './exchanges.js';

export interface Worth<Row> {
  /** Every currency that the rows have. */
  currencies: string[];
  /** The first `take` rows of one currency, in the order of their amounts, with those that have none last. */
  load(currency: string, take: number): Promise<Row[]>;
  amountOf(row: Row): Amount | null;
}

/** What a unit of each currency is worth in the one that most of them can be changed into, by the latest rates. */
async function unitsOf({ db, now }: Context, currencies: string[]): Promise<Map<string, Decimal>> {
  const latest = await db.rate.findFirst({
    where: { date: { lte: toDateColumn(now.toPlainDate()) } },
    orderBy: { date: 'desc' },
  });
  const date = (latest ? fromDateColumn(latest.date) : now.toPlainDate()).toString();
  const pairs = currencies.flatMap((to) => currencies.map((from) => ({ from, to, date })));
  const found = Map.groupBy(await exchangesFor(db, pairs), ([{ to }]) => to);
  const [common = '', exchanges = []] = [...found].toSorted(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return new Map([
    [common, new Decimal(1)],
    ...exchanges.map(
      ([{ from }, exchange]) => [from, new Decimal(exchange.to).dividedBy(exchange.from)] as const,
    ),
  ]);
}

/**
 * One page of rows whose amounts are in the currencies of several offices, so that USD 100 is more than CNY 300.
 * A currency with no rate follows the others, and rows with no amount come last.
 */
export async function pageByWorth<Row>(
  context: Context,
  { direction, skip, take }: TableWindow,
  rows: Worth<Row>,
): Promise<Row[]> {
  const currencies = rows.currencies.toSorted();
  const units = currencies.length > 1 ? await unitsOf(context, currencies) : undefined;
  const ranked: { row: Row; group: number; worth: Decimal }[] = [];
  for (const [index, currency] of currencies.entries()) {
    const unit = units?.get(currency);
    for (const row of await rows.load(currency, skip + take)) {
      const amount = rows.amountOf(row);
      const group = amount === null ? currencies.length : unit ? -1 : index;
      ranked.push({ row, group, worth: new Decimal(amount?.toString() ?? 0).times(unit ?? 1) });
    }
  }
  const sign = direction === 'asc' ? 1 : -1;
  return ranked
    .toSorted((a, b) => a.group - b.group || sign * a.worth.comparedTo(b.worth))
    .slice(skip, skip + take)
    .map(({ row }) => row);
}
