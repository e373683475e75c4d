import { memoize } from '@atrium/time';
import type { History, Placement } from '../../calendar/history.js';
import { FULL_SHARE, FULL_WEEK, shareOf } from '../../calendar/shifts.js';

export const ACCRUALS = ['yearly', 'monthly'] as const;

/** What a type gives from a year on, in one office or in all that have none of their own. */
export interface Allowance {
  officeId: string | null;
  fromYear: number;
  yearlyDays: number;
  accrual: (typeof ACCRUALS)[number];
  carryOverDays: number;
  carryOverMonths: number;
}

export interface Grant {
  effectiveOn: string;
  days: number;
}

export function allowanceIn<Terms extends Allowance>(
  allowances: Terms[],
  officeId: string | null,
  year: number,
): Terms | undefined {
  const begun = allowances
    .filter(({ fromYear }) => fromYear <= year)
    .toSorted((a, b) => b.fromYear - a.fromYear);
  return begun.find((terms) => terms.officeId === officeId) ?? begun.find((terms) => terms.officeId === null);
}

/** What a week off costs, so that everyone earns the same number of weeks. */
function daysInWeek({ shifts, earnsWholeDays }: Placement['schedule']): number {
  return earnsWholeDays
    ? shifts.length
    : shifts.reduce((sum, shift) => sum + shareOf(shift, shifts), 0) / FULL_SHARE;
}

/** Spells and posts in ISO dates: every ledger walks over many months, and those compare fast. */
function inText({ employments, placements }: History): {
  spells: { first: string; last: string }[];
  posts: (Placement & { from: string; workDays: number })[];
} {
  return {
    spells: employments.map(({ firstDay, lastDay }) => ({
      first: firstDay.toString(),
      last: lastDay?.toString() ?? '9999',
    })),
    posts: placements.map((placement) => ({
      ...placement,
      from: placement.validFrom.toString(),
      workDays: daysInWeek(placement.schedule),
    })),
  };
}

const monthsOf = memoize((year: number) =>
  Array.from({ length: 12 }, (_, index) => {
    const last = new Date(Date.UTC(year, index + 1, 0)).toISOString().slice(0, 10);
    return { first: `${last.slice(0, 8)}01`, last };
  }),
);

/**
 * Each month with a day of employment in it earns a twelfth, by the office and the week that the person had
 * then. A week of fewer than five days earns its share.
 */
export function grantsIn(history: History, allowances: Allowance[], year: number): Grant[] {
  const grants: Grant[] = [];
  const twelfths = { yearly: 0, monthly: 0 };
  let [paidMonthly, most] = [0, 0];
  const { spells, posts } = inText(history);
  for (const { first, last } of monthsOf(year)) {
    const spell = spells.find((each) => each.first <= last && each.last >= first);
    const post = spell && (posts.findLast(({ from }) => from <= first || from <= spell.first) ?? posts[0]);
    if (!post) continue;
    const { office, workDays } = post;
    const terms = year >= office.leaveFromYear ? allowanceIn(allowances, office.id, year) : undefined;
    if (!terms) continue;

    twelfths[terms.accrual] += (terms.yearlyDays * Math.min(workDays, FULL_WEEK)) / FULL_WEEK;
    most = Math.max(most, terms.yearlyDays);
    // The running total is rounded and not each month, so that twelve months make the year exactly.
    const earned = Math.round((twelfths.monthly * 100) / 12);
    if (earned > paidMonthly) grants.push({ effectiveOn: last, days: (earned - paidMonthly) / 100 });
    paidMonthly = earned;
  }
  const upFront = Math.min(most, Math.ceil(Math.round(twelfths.yearly * 1000) / 6000) / 2);
  return upFront > 0 ? [{ effectiveOn: `${year}-01-01`, days: upFront }, ...grants] : grants;
}
