import type { Arguments, ToolInfo } from '@atrium/contracts';

const PERIOD_KINDS = ['date', 'month', 'year'];

/** What a file system refuses in a name. */
const UNSAFE = /[\p{Cc}\\/:*?"<>|]+/gu;

/**
 * The page's title and its period, such as "Attendance by month 2026-03". A period that the tool chose by itself is
 * in its result. A table with none is as of today.
 */
export function exportName(
  { title, fields }: Pick<ToolInfo, 'title' | 'fields'>,
  given: Arguments,
  result: Arguments,
  today: string,
): string {
  const period = Object.entries(fields)
    .filter(([, { kind }]) => PERIOD_KINDS.includes(kind))
    .map(([name]) => given[name] ?? result[name])
    .filter((value) => typeof value === 'string' || typeof value === 'number');
  return `${title} ${[...new Set(period)].join(' - ') || today}`
    .replaceAll(UNSAFE, ' ')
    .replaceAll(/ +/g, ' ')
    .trim();
}
