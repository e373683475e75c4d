import type { TableBlock } from '@atrium/contracts';

type Row = TableBlock['rows'][number];

export interface TreeNode {
  /** The same in every read that has this row. */
  key: string;
  row: Row;
  children: TreeNode[];
}

/** Each row goes under the nearest one before it that has less depth. */
export function nest(rows: Row[]): TreeNode[] {
  const top: TreeNode[] = [];
  let line: TreeNode[] = [];
  for (const row of rows) {
    const node = { key: row.marks?.[0]?.person ?? row.cells[0] ?? '', row, children: [] };
    line = line.filter((above) => (above.row.depth ?? 0) < (row.depth ?? 0));
    (line.at(-1)?.children ?? top).push(node);
    line.push(node);
  }
  return top;
}

/** What a branch's read has under the row that it was asked about. */
export function underCurrent(nodes: TreeNode[]): TreeNode[] {
  return nodes.flatMap(({ row, children }) => (row.current ? children : underCurrent(children)));
}
