import type { Directory } from '@atrium/directory';
import { format, type Message } from '@atrium/messages';
import { type Amount, sum, toAmount, unitRate } from '@atrium/money';
import { fromDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Db } from '../db.js';
import type { Claim } from '../generated/prisma/client.js';
import { messages } from './messages.js';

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

export function totalOf(claims: { homeAmount: Amount | null }[], currency: string): string {
  return toAmount(sum(claims.flatMap(({ homeAmount }) => homeAmount ?? [])), currency);
}

export const idsOf = (claims: { id: string }[]): string[] => claims.map(({ id }) => id);

/** Looks up the owners of all these claims at once. */
export async function ownerNames(
  db: Db,
  directory: Directory,
  claims: Claim[],
): Promise<(claim: Claim) => string> {
  const names = await directory.names(
    db,
    claims.map(({ employeeId }) => employeeId),
  );
  return ({ employeeId }) => names.get(employeeId) ?? '';
}
