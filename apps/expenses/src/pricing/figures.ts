import { isDeepStrictEqual } from 'node:util';
import type { Directory } from '@atrium/directory';
import { toAmount } from '@atrium/money';
import { fromDateColumn, fromTimeColumn } from '@atrium/time';
import type { Db } from '../db.js';
import type { Claim } from '../generated/prisma/client.js';
import { priceOf } from './allowance-price.js';
import { exchangesFor } from './exchanges.js';
import { assess, BREACHES, limitsFor } from './limits.js';
import { type Valuation, valueOf } from './valuation.js';

/** All that a claim stores and that was worked out from rates, allowances and policy rules. */
export interface Figures extends Valuation {
  amount: string;
  quantity: string | null;
  unit: string | null;
  unitRate: string | null;
  flags: string[];
  needsFinance: boolean;
}

export const NO_ALLOWANCE = 'no_allowance';

const isWorkedOut = (flag: string): boolean =>
  flag === NO_ALLOWANCE || BREACHES.some((each) => each === flag);

export function storedFigures(claim: Claim): Figures {
  const { homeCurrency, homeAmount, rateDate, unit, flags, needsFinance } = claim;
  return {
    amount: toAmount(claim.amount, claim.currency),
    quantity: claim.quantity?.toFixed() ?? null,
    unit,
    unitRate: claim.unitRate?.toFixed() ?? null,
    homeCurrency,
    homeAmount: homeAmount && toAmount(homeAmount, homeCurrency),
    rateFrom: claim.rateFrom?.toFixed() ?? null,
    rateTo: claim.rateTo?.toFixed() ?? null,
    rateDate,
    flags,
    needsFinance,
  };
}

/**
 * Reads the rates and rules for these claims, and returns what works one's figures out from scratch. They depend on
 * nothing that an earlier rate or rule gave, and not on today.
 */
export async function loadPricing(
  db: Db,
  directory: Directory,
  claims: Claim[],
): Promise<(claim: Claim) => Figures> {
  const wanted = claims.map((claim) => ({
    claim,
    from: claim.currency,
    to: claim.homeCurrency,
    date: fromDateColumn(claim.spentOn).toString(),
  }));
  const found = await exchangesFor(db, wanted);
  const exchanges = new Map([...found].map(([{ claim }, exchange]) => [claim, exchange]));
  const rules = await db.policyRule.findMany();
  const allowances = await db.allowance.findMany({ orderBy: { validFrom: 'desc' } });
  const owners = await directory.getMany(db, [...new Set(claims.map(({ employeeId }) => employeeId))]);
  const zones = new Map(owners.map(({ id, office }) => [id, office.timeZone]));

  return (claim) => {
    const { currency, homeCurrency } = claim;
    const isAllowance = claim.kind !== 'expense';
    const price = isAllowance ? priceOf(claim, allowances) : undefined;
    const lacking = isAllowance && !price ? [NO_ALLOWANCE] : [];
    const priced = { ...storedFigures(claim), ...price };
    const value = valueOf(priced.amount, currency, homeCurrency, exchanges.get(claim));
    const { breaches, needsFinance } = assess(limitsFor(rules, claim.category, homeCurrency), {
      date: fromDateColumn(claim.spentOn).toString(),
      claimedOn: fromTimeColumn(claim.submittedAt, zones.get(claim.employeeId) ?? 'UTC').toPlainDate(),
      homeAmount: value.homeAmount,
      isProven: isAllowance || claim.receiptId !== null,
    });
    const flags = [...breaches, ...lacking, ...claim.flags.filter((flag) => !isWorkedOut(flag))];
    return { ...priced, ...value, flags, needsFinance: needsFinance || lacking.length > 0 };
  };
}

/** Whether people would see a difference. Another rate that gives the same amount is none. */
export function differs(claim: Claim, figures: Figures): boolean {
  const stored = storedFigures(claim);
  return (
    stored.homeAmount !== figures.homeAmount ||
    !isDeepStrictEqual(new Set(stored.flags), new Set(figures.flags)) ||
    (figures.needsFinance && !stored.needsFinance) ||
    (claim.status === 'submitted' && stored.needsFinance !== figures.needsFinance)
  );
}

export type RepricedClaim = [claim: Claim, figures: Figures];

export function changesAmount([claim, figures]: RepricedClaim): boolean {
  return storedFigures(claim).homeAmount !== figures.homeAmount;
}
