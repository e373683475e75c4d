import { format, type Message } from '@atrium/messages';
import { toAmount, unitRate } from '@atrium/money';
import { fromDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Claim } from '../generated/prisma/client.js';
import { messages } from './messages.js';

export const claimSchema = z.object({
  id: z.string(),
  amount: z.string(),
  currency: z.string(),
  date: z.string(),
  category: z.string(),
  description: z.string(),
  homeAmount: z.string().nullable(),
  homeCurrency: z.string(),
  rate: z.string().nullable(),
  rateDate: z.string().nullable(),
  needsReceipt: z.boolean().nullable(),
  status: z.string(),
});
export type ClaimResult = z.infer<typeof claimSchema>;

export function toResult(claim: Claim): ClaimResult {
  const { homeAmount, rateFrom, rateTo, rateDate } = claim;
  return {
    ...claim,
    amount: toAmount(claim.amount, claim.currency),
    date: fromDateColumn(claim.spentOn).toString(),
    homeAmount: homeAmount && toAmount(homeAmount, claim.homeCurrency),
    rate: rateFrom && rateTo && unitRate(rateFrom, rateTo),
    rateDate: rateDate && fromDateColumn(rateDate).toString(),
  };
}

/** The amount as it was spent, with its worth in the office's currency where that differs. */
export function amountOf({ amount, currency, homeAmount, homeCurrency }: ClaimResult): Message {
  const spent = format.money(amount, currency);
  if (homeAmount === null || currency === homeCurrency) return spent;
  return messages.converted({ amount: spent, home: format.money(homeAmount, homeCurrency) });
}
