import { Temporal } from '@atrium/time';
import { type Employment, isBefore } from '../people/history.js';
import { type BookedDay, countDays } from './charge.js';

export interface LedgerEntry {
  effectiveOn: Temporal.PlainDate;
  days: number;
}

export interface Balance {
  entitled: number;
  used: number;
  pending: number;
  /** Net of pending leave. */
  available: number;
}

/** The ledger keeps hundredths of a day; adding them as whole numbers keeps the sum exact. */
function total(days: number[]): number {
  return days.reduce((sum, value) => sum + Math.round(value * 100), 0) / 100;
}

/** One type's balance for a year as it stands today. A year still to come is seen as on its first day. */
export function balanceOf(
  year: number,
  today: Temporal.PlainDate,
  entries: LedgerEntry[],
  booked: Omit<BookedDay, 'type'>[],
): Balance {
  const asOf = today.year < year ? new Temporal.PlainDate(year, 1, 1) : today;
  const inForce = entries.filter(
    ({ effectiveOn }) => effectiveOn.year === year && !isBefore(asOf, effectiveOn),
  );
  const spent = (status: BookedDay['status']): number =>
    countDays(booked.filter((day) => day.date.year === year && day.status === status));
  const [entitled, used, pending] = [
    total(inForce.map(({ days }) => days)),
    spent('approved'),
    spent('pending'),
  ];
  return { entitled, used, pending, available: total([entitled, -used, -pending]) };
}

/** A twelfth of the allowance for each month with a day of employment in it, rounded up to a half day. */
export function allowanceFor(year: number, yearlyDays: number, employments: Employment[]): number {
  const monthOf = (day: Temporal.PlainDate): number => (day.year - year) * 12 + day.month;
  const months = Array.from({ length: 12 }, (_, index) => index + 1).filter((month) =>
    employments.some(
      ({ firstDay, lastDay }) => monthOf(firstDay) <= month && (!lastDay || monthOf(lastDay) >= month),
    ),
  );
  return Math.min(yearlyDays, Math.ceil((yearlyDays * months.length) / 6) / 2);
}
