import type { TableBlock } from './card.js';

/** A table's rows for a channel that has only lines of text. Its totals are the last. */
export function flatRows({ rows, totals }: TableBlock): TableBlock['rows'] {
  return totals && rows.length > 0 ? [...rows, { cells: totals, total: true }] : rows;
}
