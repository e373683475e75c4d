import { format, type Message } from '@atrium/messages';
import { toAmount, unitRate } from '@atrium/money';
import { fromDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Claim } from '../generated/prisma/client.js';
import { messages } from './messages.js';

export const DUPLICATE_SIGNS = ['same_expense', 'same_receipt'] as const;

export const claimSchema = z.object({
  id: z.string(),
  revision: z.string(),
  kind: z.string(),
  amount: z.string(),
  currency: z.string(),
  date: z.string(),
  category: z.string(),
  description: z.string(),
  merchant: z.string().nullable(),
  project: z.string().nullable(),
  allowance: z.object({ quantity: z.string(), unit: z.string(), rate: z.string() }).nullable(),
  homeAmount: z.string().nullable(),
  homeCurrency: z.string(),
  rate: z.string().nullable(),
  rateDate: z.string().nullable(),
  receipt: z.string().nullable().describe("Its file's name"),
  flags: z.array(z.string()).describe('The rules that it breaks, a missing rate, and signs of a duplicate'),
  justification: z.string().nullable(),
  needsFinance: z.boolean(),
  status: z.string(),
});
export type ClaimResult = z.infer<typeof claimSchema>;

export function toResult(claim: Claim): ClaimResult {
  const { homeAmount, rateFrom, rateTo, rateDate, quantity, unit, unitRate: rate } = claim;
  return {
    ...claim,
    revision: String(claim.revision),
    amount: toAmount(claim.amount, claim.currency),
    date: fromDateColumn(claim.spentOn).toString(),
    allowance: quantity && unit && rate ? { quantity: quantity.toFixed(), unit, rate: rate.toFixed() } : null,
    homeAmount: homeAmount && toAmount(homeAmount, claim.homeCurrency),
    rate: rateFrom && rateTo && unitRate(rateFrom, rateTo),
    rateDate: rateDate && fromDateColumn(rateDate).toString(),
    receipt: claim.receiptName,
    flags: homeAmount ? claim.flags : [...claim.flags, 'no_rate'],
  };
}

/** A twin that arrives between the preview and the yes is warned of, but changes nothing that was agreed. */
export function termsOf(claim: ClaimResult): unknown {
  const flags = claim.flags.filter((flag) => !DUPLICATE_SIGNS.some((sign) => sign === flag));
  return { ...claim, id: undefined, flags };
}

/** The amount as it was spent, with its worth in the office's currency where that differs. */
export function amountOf({ amount, currency, homeAmount, homeCurrency }: ClaimResult): Message {
  const spent = format.money(amount, currency);
  if (homeAmount === null || currency === homeCurrency) return spent;
  return messages.converted({ amount: spent, home: format.money(homeAmount, homeCurrency) });
}

/** The values by which sentences name a claim. */
export function mention(claim: ClaimResult): { amount: Message; date: Message } {
  return { amount: amountOf(claim), date: format.date(claim.date) };
}
