import { memoize, Temporal } from '@atrium/time';
import { type History, isEmployedOn, placementOn } from '../../calendar/history.js';
import type { LeaveEntryKind } from '../../generated/prisma/enums.js';
import { closedBefore } from './closing.js';
import { type Allowance, allowanceIn, type Grant, grantsIn } from './earning.js';

export interface Entry {
  kind: LeaveEntryKind;
  effectiveOn: string;
  days: number;
}

export interface SpentDay {
  requestId: string;
  date: string;
  days: number;
  status: 'pending' | 'approved';
}

/** All that one person's balance of one type rests on. Dates are ISO strings. */
export interface Account {
  history: History;
  allowances: Allowance[];
  /** As stored. */
  entries: Entry[];
  /** All that fell due before this day is stored. */
  settledBefore?: string;
  spent: SpentDay[];
}

export interface LedgerYear {
  year: number;
  /** The whole year's, also those that are yet to fall due. */
  entries: Entry[];
  /** What left it at its end. Empty until it has ended. */
  closing: Entry[];
  spent: SpentDay[];
}

export const yearOf = (date: string): number => Number(date.slice(0, 4));

/** The ledger keeps hundredths of a day; adding them as whole numbers keeps the sum exact. */
export function total(items: { days: number }[], less: { days: number }[] = []): number {
  const hundredths = (list: { days: number }[]): number =>
    list.reduce((sum, { days }) => sum + Math.round(days * 100), 0);
  return (hundredths(items) - hundredths(less)) / 100;
}

const notEmpty = ({ days }: Entry): boolean => days !== 0;

/** What the ledger should hold, from the first year on record to the one after `today`'s. */
export function yearsOf(account: Account, today: string): LedgerYear[] {
  const { history } = account;
  const adjustments = account.entries.filter(({ kind }) => kind === 'adjustment');
  const firstYear = Math.min(
    yearOf(today),
    ...history.placements.map(({ office, validFrom }) => Math.max(office.leaveFromYear, validFrom.year)),
    ...account.entries.map(({ effectiveOn }) => yearOf(effectiveOn)),
  );

  const fixedBefore = grantsFixedBefore(account, today);
  const years: LedgerYear[] = [];
  let carried = { days: 0, months: 12 };
  for (let year = firstYear; year <= yearOf(today) + 1; year++) {
    const spent = account.spent.filter(({ date }) => yearOf(date) === year);
    const adjusted = adjustments.filter(({ effectiveOn }) => yearOf(effectiveOn) === year);
    const entries: Entry[] = [
      { kind: 'carry_over', effectiveOn: `${year}-01-01`, days: carried.days },
      ...grantsOf(account, year, fixedBefore).map((grant) => ({ kind: 'grant' as const, ...grant })),
      ...adjusted,
      ...lapseOf(year, carried, spent, adjusted),
    ];

    const left = total(entries, spent);
    const terms = year < yearOf(today) ? carryOverTerms(account, year) : undefined;
    // A debt moves on whole, whatever the limit.
    carried = { days: terms ? Math.min(left, terms.days) : 0, months: terms?.months ?? 12 };
    const effectiveOn = `${year}-12-31`;
    const closing: Entry[] = [
      { kind: 'carry_over', effectiveOn, days: -carried.days },
      { kind: 'expiry', effectiveOn, days: terms ? total([carried], [{ days: left }]) : 0 },
    ];
    years.push({ year, spent, entries: entries.filter(notEmpty), closing: closing.filter(notEmpty) });
  }
  return years;
}

/** Grants that are closed stay as they were stored. */
export function grantsFixedBefore({ history, settledBefore = '' }: Account, today: string): string {
  const closed = closedBefore(history, today);
  return settledBefore < closed ? settledBefore : closed;
}

function grantsOf({ history, allowances, entries }: Account, year: number, fixedBefore: string): Grant[] {
  const fixed = entries.filter(
    ({ kind, effectiveOn }) => kind === 'grant' && yearOf(effectiveOn) === year && effectiveOn < fixedBefore,
  );
  const open = year < yearOf(fixedBefore) ? [] : grantsIn(history, allowances, year);
  return [...fixed, ...open.filter(({ effectiveOn }) => effectiveOn >= fixedBefore)];
}

const turnOf = memoize((year: number) => ({
  lastDay: new Temporal.PlainDate(year, 12, 31),
  newYear: new Temporal.PlainDate(year + 1, 1, 1),
}));

/** Undefined for a leaver's last year, which stays as it was so that it can be paid out. */
function carryOverTerms(
  { history, allowances }: Account,
  year: number,
): { days: number; months: number } | undefined {
  const { lastDay, newYear } = turnOf(year);
  if (!isEmployedOn(history, lastDay) || !isEmployedOn(history, newYear)) return undefined;
  const terms = allowanceIn(allowances, placementOn(history, lastDay).office.id, year);
  return { days: terms?.carryOverDays ?? 0, months: terms?.carryOverMonths ?? 12 };
}

/** Days that were carried over are spent first, and the rest of them expire when their months are up. */
function lapseOf(
  year: number,
  carried: { days: number; months: number },
  spent: SpentDay[],
  adjusted: Entry[],
): Entry[] {
  if (carried.months >= 12) return [];
  const effectiveOn = `${year}-${String(carried.months + 1).padStart(2, '0')}-01`;
  const takenAway = adjusted.filter((entry) => entry.days < 0 && entry.effectiveOn < effectiveOn);
  const unused = total(
    [carried, ...takenAway],
    spent.filter(({ date }) => date < effectiveOn),
  );
  return unused > 0 ? [{ kind: 'expiry', effectiveOn, days: -unused }] : [];
}

/**
 * What must be added for the stored ledger to be right today. Rows are never changed, so a late decision or a
 * new last day shows as a further entry beside the one that it corrects.
 */
export function entriesDue(
  account: Account,
  today: string,
  until: string = today,
  years: LedgerYear[] = yearsOf(account, today),
): Entry[] {
  const wanted = years
    .flatMap(({ entries, closing }) => [...entries, ...closing])
    .filter(({ effectiveOn }) => effectiveOn <= until);
  const stored = account.entries.map((entry) => ({ ...entry, days: -entry.days }));
  const byDayAndKind = Map.groupBy(
    [...wanted, ...stored].filter(({ kind }) => kind !== 'adjustment'),
    ({ kind, effectiveOn }) => `${effectiveOn} ${kind}`,
  );
  return [...byDayAndKind.values()]
    .flatMap((group) => group.slice(0, 1).map((entry) => ({ ...entry, days: total(group) })))
    .filter(notEmpty);
}
