import { memoize, Temporal } from '@atrium/time';
import { type History, type Placement, placementOn } from '../../calendar/history.js';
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

const monthsOf = memoize((year: number) =>
  Array.from({ length: 12 }, (_, index) => {
    const last = new Date(Date.UTC(year, index + 1, 0)).toISOString().slice(0, 10);
    const first = `${last.slice(0, 8)}01`;
    return { first, last, firstDay: Temporal.PlainDate.from(first) };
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
  // In ISO dates: every ledger walks over many months, and those compare fast.
  const spells = history.employments.map(({ firstDay, lastDay }) => ({
    firstDay,
    first: firstDay.toString(),
    last: lastDay?.toString() ?? '9999',
  }));
  for (const { first, last, firstDay } of monthsOf(year)) {
    const spell = spells.find((each) => each.first <= last && each.last >= first);
    if (!spell) continue;
    const { office, schedule } = placementOn(history, spell.first > first ? spell.firstDay : firstDay);
    const terms = year >= office.leaveFromYear ? allowanceIn(allowances, office.id, year) : undefined;
    if (!terms) continue;

    twelfths[terms.accrual] += (terms.yearlyDays * Math.min(daysInWeek(schedule), FULL_WEEK)) / FULL_WEEK;
    most = Math.max(most, terms.yearlyDays);
    // The running total is rounded and not each month, so that twelve months make the year exactly.
    const earned = Math.round((twelfths.monthly * 100) / 12);
    if (earned > paidMonthly) grants.push({ effectiveOn: last, days: (earned - paidMonthly) / 100 });
    paidMonthly = earned;
  }
  const upFront = Math.min(most, Math.ceil(Math.round(twelfths.yearly * 1000) / 6000) / 2);
  return upFront > 0 ? [{ effectiveOn: `${year}-01-01`, days: upFront }, ...grants] : grants;
}
