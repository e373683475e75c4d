import type { TableBlock } from './card.js';

type Row = TableBlock['rows'][number];

/** Dashes, since a channel may trim spaces. */
function indented(row: Row): Row {
  const [first = '', ...rest] = row.cells;
  return row.depth ? { ...row, cells: [`${'–'.repeat(row.depth)} ${first}`, ...rest] } : row;
}

function withFacts(row: Row): Row {
  const factsAt = (at: number): string[] =>
    row.marks?.[at]?.facts?.map(({ label, value }) => `${label}: ${value}`) ?? [];
  return { ...row, cells: row.cells.map((cell, at) => [cell, ...factsAt(at)].filter(Boolean).join(' · ')) };
}

/** A table's rows for a channel that has only lines of text. A tree's are indented, and the totals are the last. */
export function flatRows({ rows, totals }: TableBlock): Row[] {
  return [
    ...rows.map(withFacts).map(indented),
    ...(totals && rows.length > 0 ? [{ cells: totals, total: true }] : []),
  ];
}
