import type { Directory } from '@atrium/directory';
import type { Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { allowanceOn, KINDS, pays } from '../allowances/allowance.js';
import { messages as allowanceMessages } from '../allowances/messages.js';
import { categories } from '../claims/categories.js';
import { refuseUnknownCurrency } from '../claims/checks.js';
import type { Context } from '../db.js';
import { ANY, type Limits, limitsFor } from '../pricing/limits.js';
import { messages } from './messages.js';

const limitsSchema = z.object({
  cap: z.string().nullable(),
  receiptFrom: z.string(),
  financeFrom: z.string(),
  oldestDays: z.number(),
});
export const policySchema = z.object({
  currency: z.string(),
  general: limitsSchema,
  categories: z.array(limitsSchema.extend({ category: z.string() })),
  allowances: z.array(z.object({ kind: z.string(), unit: z.string(), rate: z.string() })),
});
type Policy = z.infer<typeof policySchema>;

export function limitsInWords(
  category: Text,
  { cap, receiptFrom, financeFrom, oldestDays }: Limits,
  currency: string,
): Message {
  return messages.limits({
    category,
    hasCap: cap !== null,
    cap: format.money(cap ?? '0', currency),
    receiptFrom: format.money(receiptFrom, currency),
    financeFrom: format.money(financeFrom, currency),
    days: oldestDays,
  });
}

export const categoryLines = ({ categories: all, currency }: Policy): Message[] =>
  all.map((limits) => limitsInWords(categories.labelOf(limits.category), limits, currency));

export const allowanceLines = ({ allowances, currency }: Policy): Message[] =>
  allowances.map((each) =>
    allowanceMessages.kindPays({ kind: allowanceMessages.kind(each), pays: pays(each, currency) }),
  );

export async function readPolicy(
  context: Context,
  directory: Directory,
  input: { category?: string; currency?: string } = {},
): Promise<Policy> {
  const { db, now } = context;
  const currency = input.currency ?? (await directory.caller(context)).office.currency;
  refuseUnknownCurrency(currency);
  const wanted = input.category
    ? [categories.read(input.category)]
    : categories.choices.map(({ value }) => value);
  const rules = await db.policyRule.findMany();
  const today = now.toPlainDate().toString();
  const allowances = wanted.includes('travel')
    ? await Promise.all(KINDS.map((kind) => allowanceOn(db, kind, currency, today)))
    : [];
  return {
    currency,
    general: limitsFor(rules, ANY, currency),
    categories: wanted.map((category) => ({ category, ...limitsFor(rules, category, currency) })),
    allowances: allowances.flatMap((each) => (each ? { ...each, rate: each.rate.toFixed() } : [])),
  };
}
