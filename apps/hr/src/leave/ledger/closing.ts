import type { History } from '../../calendar/history.js';

/**
 * Leave before this day is closed. A year closes a month after its end, and a leaver's account a month after their
 * last day, by when it has been paid out.
 */
export function closedBefore({ employments }: History, today: string): string {
  const lastDay = employments.at(-1)?.lastDay;
  if (lastDay && lastDay.add({ months: 1 }).toString() < today) return today;
  const year = Number(today.slice(0, 4));
  return `${today.slice(5, 7) === '01' ? year - 1 : year}-01-01`;
}
