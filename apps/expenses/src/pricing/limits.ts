import { type Amount, Decimal } from '@atrium/money';
import type { Temporal } from '@atrium/time';

/** In a rule: every category, or every office's currency. */
export const ANY = '*';

/** Amounts are in the office's currency. */
export interface Limits {
  cap: string | null;
  receiptFrom: string;
  financeFrom: string;
  oldestDays: number;
}

export interface Rule {
  category: string;
  currency: string;
  cap: Amount | null;
  receiptFrom: Amount | null;
  financeFrom: Amount | null;
  oldestDays: number | null;
}

export const DEFAULT_LIMITS: Limits = { cap: null, receiptFrom: '200', financeFrom: '2000', oldestDays: 90 };

export const BREACHES = ['too_old', 'over_cap', 'receipt_required'] as const;
export type Breach = (typeof BREACHES)[number];

/** Each limit comes from the narrowest rule that sets it; a category is narrower than a currency. */
export function limitsFor(rules: Rule[], category: string, currency: string): Limits {
  const applying = [category, ANY].flatMap((kind) =>
    [currency, ANY].flatMap((money) =>
      rules.filter((rule) => rule.category === kind && rule.currency === money),
    ),
  );
  const amount = (limit: 'cap' | 'receiptFrom' | 'financeFrom'): string | undefined =>
    applying.find((rule) => rule[limit] !== null)?.[limit]?.toString();
  return {
    cap: amount('cap') ?? DEFAULT_LIMITS.cap,
    receiptFrom: amount('receiptFrom') ?? DEFAULT_LIMITS.receiptFrom,
    financeFrom: amount('financeFrom') ?? DEFAULT_LIMITS.financeFrom,
    oldestDays:
      applying.find(({ oldestDays }) => oldestDays !== null)?.oldestDays ?? DEFAULT_LIMITS.oldestDays,
  };
}

export interface Assessed {
  date: string;
  claimedOn: Temporal.PlainDate;
  homeAmount: string | null;
  /** It has a receipt, or is an allowance, which has none. */
  isProven: boolean;
}

export function assess(
  limits: Limits,
  { date, claimedOn, homeAmount, isProven }: Assessed,
): { breaches: Breach[]; needsFinance: boolean } {
  const worth = homeAmount === null ? undefined : new Decimal(homeAmount);
  const isBroken: Record<Breach, boolean | undefined> = {
    too_old: date < claimedOn.subtract({ days: limits.oldestDays }).toString(),
    over_cap: limits.cap !== null && worth?.gt(limits.cap),
    receipt_required: !isProven && worth?.gte(limits.receiptFrom),
  };
  const breaches = BREACHES.filter((breach) => isBroken[breach]);
  return { breaches, needsFinance: !worth || breaches.length > 0 || worth.gte(limits.financeFrom) };
}
