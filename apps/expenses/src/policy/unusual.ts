import { format } from '@atrium/messages';
import type { Context } from '../db.js';
import { ANY, limitsFor, type Rule } from '../pricing/limits.js';
import { areFarApart, warnOfUnusedCurrency } from '../pricing/unusual.js';
import { messages } from './messages.js';

const USUAL_FACTOR = 5;

/** Call it before the rule is stored. */
export async function warnOfUnusualRule(context: Context, rule: Rule): Promise<void> {
  if (rule.currency !== ANY) await warnOfUnusedCurrency(context, rule.currency);
  const present = limitsFor(await context.db.policyRule.findMany(), rule.category, rule.currency);
  for (const limit of ['cap', 'receiptFrom', 'financeFrom', 'oldestDays'] as const) {
    const [before, after] = [Number(present[limit] ?? 0), Number(rule[limit] ?? 0)];
    if (before > 0 && after > 0 && areFarApart(before, after, USUAL_FACTOR))
      context.warn(
        messages.jump({
          limit: messages[limit](),
          before: format.number(before),
          after: format.number(after),
        }),
      );
  }
}
