import type { Db } from '../db.js';

export interface RateKey {
  base: string;
  quote: string;
  date: string;
}

export interface Rate extends RateKey {
  rate: string;
}

/** Rates are decimals with no trailing zeros, and null where there is none. */
export interface NewRate extends RateKey {
  rate: string | null;
}

export interface RateChange extends NewRate {
  before: string | null;
}

export const keyOf = ({ date, base, quote }: RateKey): string => date + base + quote;

export function storedRates(db: Db, dates: string[]): Promise<Rate[]> {
  return db.$queryRaw`
    SELECT base, quote, date::text, trim_scale(rate)::text AS rate FROM rates WHERE date = ANY(${dates}::date[])`;
}

/** A null rate removes the stored one. It works no claim out again: that is `RateBook`'s to do. */
export async function storeRates(db: Db, rates: NewRate[]): Promise<void> {
  const json = JSON.stringify(rates, ['base', 'quote', 'date', 'rate']);
  await db.$executeRaw`
    WITH given AS (SELECT * FROM json_populate_recordset(NULL::rates, ${json}::json)),
    removed AS (DELETE FROM rates WHERE (base, quote, date) IN (SELECT base, quote, date FROM given WHERE rate IS NULL))
    INSERT INTO rates SELECT * FROM given WHERE rate IS NOT NULL
    ON CONFLICT (base, quote, date) DO UPDATE SET rate = excluded.rate`;
}
