import { type Exchange, findExchange } from '@atrium/money';
import type { Db } from '../db.js';

/** The last exchange published on or before `date`, if the two currencies differ and have one. */
export async function exchangeOn(
  db: Db,
  from: string,
  to: string,
  date: string,
): Promise<Exchange | undefined> {
  if (from === to) return undefined;
  const latest = await db.$queryRaw<{ base: string; quote: string; rate: string; date: string }[]>`
    SELECT DISTINCT ON (base, quote) base, quote, rate::text, to_char(date, 'YYYY-MM-DD') AS date
    FROM rates
    WHERE (base IN (${from}, ${to}) OR quote IN (${from}, ${to})) AND date <= ${date}::date
    ORDER BY base DESC, quote DESC, rates.date DESC`;
  return findExchange(latest, from, to, date);
}
