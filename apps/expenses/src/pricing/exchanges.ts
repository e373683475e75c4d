import { type Exchange, findExchange, type PublishedRate } from '@atrium/money';
import { DAY_MS } from '@atrium/time';
import type { Db } from '../db.js';

export interface Wanted {
  from: string;
  to: string;
  date: string;
}

/** Long enough for Easter and the Spring Festival. An older rate is no rate. */
export const OLDEST_RATE_DAYS = 14;

export const daysBetween = (a: { date: string }, b: { date: string }): number =>
  Math.abs(Date.parse(a.date) - Date.parse(b.date)) / DAY_MS;

/** For each, the last exchange published on or shortly before its date, if its currencies differ and have one. */
export async function exchangesFor<Each extends Wanted>(
  db: Db,
  wanted: Each[],
): Promise<Map<Each, Exchange>> {
  const found = new Map<Each, Exchange>();
  const byDate = wanted
    .filter(({ from, to }) => from !== to)
    .toSorted((a, b) => a.date.localeCompare(b.date));
  const [first, last] = [byDate[0]?.date, byDate.at(-1)?.date];
  if (!first || !last) return found;

  const currencies = [...new Set(byDate.flatMap(({ from, to }) => [from, to]))];
  const newestFirst = await db.$queryRaw<PublishedRate[]>`
    SELECT base, quote, rate::text, to_char(date, 'YYYY-MM-DD') AS date FROM rates
    WHERE (base = ANY(${currencies}) OR quote = ANY(${currencies}))
      AND date BETWEEN ${first}::date - ${OLDEST_RATE_DAYS}::int AND ${last}::date
    ORDER BY rates.date DESC`;

  const latest = new Map<string, PublishedRate>();
  for (const each of byDate) {
    for (let rate = newestFirst.at(-1); rate && rate.date <= each.date; rate = newestFirst.at(-1)) {
      latest.set(rate.base + rate.quote, rate);
      newestFirst.pop();
    }
    const exchange = findExchange([...latest.values()], each.from, each.to, each.date);
    // A cross rate has the date of its older half.
    if (exchange && daysBetween(each, exchange) <= OLDEST_RATE_DAYS) found.set(each, exchange);
  }
  return found;
}
