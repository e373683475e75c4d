import { tableWindow, toTablePage } from '@atrium/mcp-kit';

/** Searches, sorts and pages a list that is short enough to load whole, such as the offices. */
export function smallTable<Row extends { name: string }>(
  all: Row[],
  input: { search?: string; sort: string; cursor?: string; limit: number },
): { rows: Row[]; nextCursor: string | null } {
  const window = tableWindow(input);
  const keyOf = (row: Row): string => String(row[window.sortBy as keyof Row]);
  const sign = window.direction === 'asc' ? 1 : -1;
  const compare = new Intl.Collator('en', { numeric: true }).compare;
  const rows = all
    .filter(({ name }) => name.toLowerCase().includes(input.search?.toLowerCase() ?? ''))
    .toSorted((one, other) => sign * compare(keyOf(one), keyOf(other)) || compare(one.name, other.name));
  return toTablePage(rows.slice(window.skip, window.skip + window.take), window);
}
