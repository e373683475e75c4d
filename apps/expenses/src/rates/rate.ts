import { format, type Message } from '@atrium/messages';
import { Decimal } from '@atrium/money';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { messages as claimMessages } from '../claims/messages.js';
import type { Db } from '../db.js';
import { lockBasis } from '../figures/basis.js';
import type { RateKey } from './store-rates.js';
import { refuse } from './refusals.js';

export const rateSchema = z.object({
  base: z.string(),
  quote: z.string(),
  date: z.string(),
  rate: z.string(),
});
export type Rate = z.infer<typeof rateSchema>;

export const inWords = ({ base, quote, date, rate }: Rate): Message =>
  claimMessages.rateOn({ currency: base, rate: format.money(rate, quote), date: format.date(date) });

export function refuseImpossibleRate({ base, quote, rate }: Rate): void {
  refuseUnknownCurrency(base);
  refuseUnknownCurrency(quote);
  if (base !== quote && new Decimal(rate).gt(0)) return;
  throw refuse.impossibleRate();
}

/** The stored rate, which nobody else can change until the transaction ends. */
export async function lockRate(db: Db, { base, quote, date }: RateKey): Promise<string | null> {
  await lockBasis(db);
  const known = await db.rate.findUnique({
    where: { base_quote_date: { base, quote, date: toDateColumn(date) } },
  });
  return known?.rate.toFixed() ?? null;
}
