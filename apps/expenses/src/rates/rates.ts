import { type Exchange, findExchange, type PublishedRate } from '@atrium/money';
import type { Db } from '../db.js';

export interface Wanted {
  from: string;
  to: string;
  date: string;
}

/** For each, the last exchange published on or before its date, if its currencies differ and have one. */
export async function exchangesFor(db: Db, wanted: Wanted[]): Promise<Map<Wanted, Exchange>> {
  const found = new Map<Wanted, Exchange>();
  const byDate = wanted
    .filter(({ from, to }) => from !== to)
    .toSorted((a, b) => a.date.localeCompare(b.date));
  const [first, last] = [byDate[0]?.date, byDate.at(-1)?.date];
  if (!first || !last) return found;

  const currencies = [...new Set(byDate.flatMap(({ from, to }) => [from, to]))];
  const newestFirst = await db.$queryRaw<PublishedRate[]>`
    WITH relevant AS NOT MATERIALIZED (SELECT * FROM rates WHERE base = ANY(${currencies}) OR quote = ANY(${currencies}))
    SELECT base, quote, rate::text, to_char(date, 'YYYY-MM-DD') AS date FROM (
      (SELECT DISTINCT ON (base, quote) * FROM relevant WHERE date <= ${first}::date ORDER BY base DESC, quote DESC, date DESC)
      UNION ALL SELECT * FROM relevant WHERE date > ${first}::date AND date <= ${last}::date
    ) published ORDER BY published.date DESC`;

  const latest = new Map<string, PublishedRate>();
  for (const each of byDate) {
    for (let rate = newestFirst.at(-1); rate && rate.date <= each.date; rate = newestFirst.at(-1)) {
      latest.set(rate.base + rate.quote, rate);
      newestFirst.pop();
    }
    const exchange = findExchange([...latest.values()], each.from, each.to, each.date);
    if (exchange) found.set(each, exchange);
  }
  return found;
}

export async function exchangeOn(
  db: Db,
  from: string,
  to: string,
  date: string,
): Promise<Exchange | undefined> {
  const wanted = { from, to, date };
  return (await exchangesFor(db, [wanted])).get(wanted);
}
