import { Refusal } from '@atrium/mcp-kit';
import { Decimal, type PublishedRate } from '@atrium/money';
import { fromDateColumn } from '@atrium/time';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { VOID } from '../claims/lifecycle.js';
import type { Db } from '../db.js';
import { assess, limitsFor } from '../policy/limits.js';
import { messages } from './messages.js';
import { exchangesFor } from './rates.js';
import { valueOf } from './valuation.js';

export interface SavedRates {
  added: number;
  updated: number;
  /** Claims that had no rate until now. */
  converted: number;
}

export function refuseImpossibleRate({ base, quote, rate }: PublishedRate): void {
  refuseUnknownCurrency(base);
  refuseUnknownCurrency(quote);
  if (base !== quote && new Decimal(rate.toString()).gt(0)) return;
  throw new Refusal({
    code: 'impossible_rate',
    reason: messages.impossible(),
    nextStep: messages.correctRate(),
  });
}

/** Takes rates that passed `refuseImpossibleRate`, one for each pair and date. A converted claim keeps its own. */
export async function saveRates(db: Db, rates: PublishedRate[]): Promise<SavedRates> {
  const saved = await db.$queryRaw<{ isNew: boolean }[]>`
    INSERT INTO rates SELECT * FROM json_populate_recordset(NULL::rates, ${JSON.stringify(rates)}::json)
    ON CONFLICT (base, quote, date) DO UPDATE SET rate = excluded.rate WHERE rates.rate <> excluded.rate
    RETURNING xmax = 0 AS "isNew"`;
  const added = saved.filter(({ isNew }) => isNew).length;
  return { added, updated: saved.length - added, converted: await convertWaitingClaims(db) };
}

async function convertWaitingClaims(db: Db): Promise<number> {
  await db.$executeRaw`SELECT FROM claims WHERE home_amount IS NULL AND status <> ALL(${VOID}) ORDER BY id FOR UPDATE`;
  const claims = await db.claim.findMany({ where: { homeAmount: null, status: { notIn: VOID } } });
  const wanted = claims.map((claim) => ({
    claim,
    from: claim.currency,
    to: claim.homeCurrency,
    date: fromDateColumn(claim.spentOn).toString(),
  }));
  const exchanges = await exchangesFor(db, wanted);
  const rules = await db.policyRule.findMany();
  for (const each of wanted.filter((one) => exchanges.has(one))) {
    const { claim, from, to, date } = each;
    const value = valueOf(claim.amount.toFixed(), from, to, exchanges.get(each));
    // Its age was judged when it was submitted. The limits on its worth can be judged only now.
    const { breaches, needsFinance } = assess(limitsFor(rules, claim.category, to), {
      date,
      claimedOn: fromDateColumn(claim.spentOn),
      homeAmount: value.homeAmount,
      isProven: claim.receiptId !== null,
    });
    await db.claim.update({
      where: { id: claim.id },
      data: {
        ...value,
        flags: { push: breaches },
        needsFinance: needsFinance || claim.flags.includes('too_old') || claim.status === 'escalated',
        revision: { increment: 1 },
      },
    });
  }
  return exchanges.size;
}
