import { Temporal } from '@atrium/time';
import { type History, isBefore, placementOn } from '../../people/history.js';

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

const FULL_WEEK = 5;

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

interface Month {
  first: Temporal.PlainDate;
  last: Temporal.PlainDate;
}

// Making a date is slow, and every person's ledger walks over the same months.
const knownMonths = new Map<number, Month[]>();

function monthsOf(year: number): Month[] {
  const months =
    knownMonths.get(year) ??
    Array.from({ length: 12 }, (_, index) => {
      const first = new Temporal.PlainDate(year, index + 1, 1);
      return { first, last: first.with({ day: first.daysInMonth }) };
    });
  knownMonths.set(year, months);
  return months;
}

/**
 * Each month with a day of employment in it earns a twelfth, by the office and the week that the person had
 * then. A week of fewer than five days earns its share.
 */
export function grantsIn(history: History, allowances: Allowance[], year: number): Grant[] {
  const grants: Grant[] = [];
  const twelfths = { yearly: 0, monthly: 0 };
  let [paidMonthly, most] = [0, 0];
  for (const { first, last } of monthsOf(year)) {
    const spell = history.employments.find(
      ({ firstDay, lastDay }) => !isBefore(last, firstDay) && !(lastDay && isBefore(lastDay, first)),
    );
    if (!spell) continue;
    const { office, schedule } = placementOn(
      history,
      isBefore(first, spell.firstDay) ? spell.firstDay : first,
    );
    const terms = year >= office.recordsFrom.year ? allowanceIn(allowances, office.id, year) : undefined;
    if (!terms) continue;

    const workDays = new Set(schedule.shifts.map(({ weekday }) => weekday)).size;
    twelfths[terms.accrual] += (terms.yearlyDays * Math.min(workDays, FULL_WEEK)) / FULL_WEEK;
    most = Math.max(most, terms.yearlyDays);
    // The running total is rounded and not each month, so that twelve months make the year exactly.
    const earned = Math.round((twelfths.monthly * 100) / 12);
    if (earned > paidMonthly)
      grants.push({ effectiveOn: last.toString(), days: (earned - paidMonthly) / 100 });
    paidMonthly = earned;
  }
  const upFront = Math.min(most, Math.ceil(Math.round(twelfths.yearly * 1000) / 6000) / 2);
  return upFront > 0 ? [{ effectiveOn: `${year}-01-01`, days: upFront }, ...grants] : grants;
}
