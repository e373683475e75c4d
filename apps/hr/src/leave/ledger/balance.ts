import { type Account, type Entry, type LedgerYear, total, yearOf, yearsOf } from './ledger.js';

export interface Balance {
  /** Earned so far, with what was carried over and adjusted, less what has expired during the year. */
  entitled: number;
  carriedOver: number;
  used: number;
  pending: number;
  /** What could be taken now. Pending leave is reserved. */
  available: number;
  /** Days that were carried over and are lost unless they are taken before this day. */
  expiring: { days: number; on: string } | null;
}

/** A year still to come is seen as on its first day. */
const seenOn = (year: number, today: string): string => (yearOf(today) < year ? `${year}-01-01` : today);

/** The least that is left on any day from `asOf` on, so that leave can rest on what is earned by its date. */
function lowestPoint(entries: Entry[], spent: LedgerYear['spent'], asOf: string): number {
  const leftOn = (day: string): number =>
    total(
      entries.filter(({ effectiveOn }) => effectiveOn <= day),
      spent.filter(({ date }) => date <= day),
    );
  return Math.min(leftOn(asOf), ...spent.filter(({ date }) => date > asOf).map(({ date }) => leftOn(date)));
}

export function balanceOf(account: Account, year: number, today: string): Balance {
  const { entries = [], closing = [] } = yearsOf(account, today).find((one) => one.year === year) ?? {};
  const spent = account.spent.filter(({ date }) => yearOf(date) === year);
  const asOf = seenOn(year, today);
  const lapse = entries.find(({ kind, effectiveOn }) => kind === 'expiry' && effectiveOn > asOf);
  const counted = [...entries.filter((entry) => entry !== lapse), ...closing];
  return {
    entitled: total(entries.filter(({ effectiveOn }) => effectiveOn <= asOf)),
    carriedOver: total(entries.filter(({ kind }) => kind === 'carry_over')),
    used: total(spent.filter(({ status }) => status === 'approved')),
    pending: total(spent.filter(({ status }) => status === 'pending')),
    available: lowestPoint(counted, spent, asOf),
    expiring: lapse ? { days: -lapse.days, on: lapse.effectiveOn } : null,
  };
}

/** By year: all that it gives, and the least that is left of that on any day ahead. */
export type Outlook = Record<string, { gives: number; lowest: number }>;

/** For this year and the next. */
export function outlookOf(years: LedgerYear[], today: string): Outlook {
  return Object.fromEntries(
    years
      .filter(({ year }) => year >= yearOf(today))
      .map(({ year, entries, spent }) => [
        year,
        {
          gives: total(entries.filter(({ kind }) => kind !== 'expiry')),
          lowest: lowestPoint(entries, spent, seenOn(year, today)),
        },
      ]),
  );
}

/** The days that this year's end will take, unless more leave is booked. */
export function lostAtYearEnd(account: Account, today: string): number {
  const year = yearOf(today);
  const { closing = [] } = yearsOf(account, `${year + 1}-01-01`).find((one) => one.year === year) ?? {};
  return total(
    [],
    closing.filter(({ kind }) => kind === 'expiry'),
  );
}

/**
 * The first year that a change would overdraw, and by how much. That may be the year after the one that it
 * touches, if the days that were carried over have been spent.
 */
export function overdraft(
  before: Account,
  after: Account,
  today: string,
): { year: number; days: number } | undefined {
  const lowestPoints = (account: Account): Map<number, number> =>
    new Map(
      yearsOf(account, today).map(({ year, entries, spent }) => [
        year,
        lowestPoint(entries, spent, seenOn(year, today)),
      ]),
    );
  const earlier = lowestPoints(before);
  const [year, lowest] =
    [...lowestPoints(after)].find(([of, left]) => left < Math.min(0, earlier.get(of) ?? 0)) ?? [];
  return year === undefined || lowest === undefined ? undefined : { year, days: -lowest };
}
