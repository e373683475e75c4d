import type { Mark, Tone } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { messages } from '../messages.js';
import { toneOf } from './statuses.js';
import type { BlockDraft, FollowUpDraft, Text } from './wording.js';

/** What a condition leaves when it does not hold, as in `isOwn && button(…)`. */
export type Absent = false | null | undefined;

export function compact<Item>(items: readonly (Item | Absent | '')[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

/** One with no value is left out. `person` is as in a column. */
export type Fact = [label: Text, value: Text | Absent, person?: string | Absent];

export function facts(items: Fact[]): BlockDraft {
  return {
    type: 'facts',
    items: items.flatMap(([label, value, person]) =>
      value ? [{ label, value, ...(person && { person }) }] : [],
    ),
  };
}

export function note(text: Text, tone?: Tone): BlockDraft {
  return { type: 'note', text, tone };
}

export interface Column<Row, Sort extends string = string> {
  label: Text;
  cell(row: Row): Text | Absent;
  /** The value of the tool's `sort` that orders the rows by this column. */
  sort?: Sort;
  numeric?: boolean;
  /** Makes the cell a badge. Give the status's code, such as `approved`, or a tone. */
  status?(row: Row): string | Absent;
  /** Links the cell to a person's page. Give their id, email or staff number, or failing those their full name. */
  person?(row: Row): string | Absent;
  /** Over all the rows that match, and not only those of this page. */
  total?: Text | Absent;
}

export type TableDraft = Extract<BlockDraft, { type: 'table' }>;

function markOf<Row>(column: Column<Row>, row: Row): Mark | null {
  const [status, person] = [column.status?.(row), column.person?.(row)];
  return status || person ? { ...(status && { tone: toneOf(status) }), ...(person && { person }) } : null;
}

export function table<Row>(
  rows: Row[],
  columns: Column<Row>[],
  buttons?: (row: Row) => (FollowUpDraft | Absent)[],
): TableDraft {
  const isMarked = columns.some((column) => 'status' in column || 'person' in column);
  return {
    type: 'table',
    columns: columns.map(({ label, sort, numeric }) => ({ label, sort, numeric })),
    rows: rows.map((row) => ({
      cells: columns.map((column) => column.cell(row) || ''),
      ...(isMarked && { marks: columns.map((column) => markOf(column, row)) }),
      followUps: buttons && compact(buttons(row)),
    })),
    ...(columns.some(({ total }) => total) && {
      totals: columns.map(({ total }, at) => total || (at === 0 ? messages.total() : '')),
    }),
  };
}

/** A row's place in a tree. */
export type TreePlace = Pick<TableDraft['rows'][number], 'depth' | 'current' | 'branch'>;

/** A table whose rows are nested. Each comes after the one that it is under. */
export function tree<Row extends TreePlace>(
  rows: Row[],
  columns: Column<Row>[],
  buttons?: (row: Row) => (FollowUpDraft | Absent)[],
): TableDraft {
  const flat = table(rows, columns, buttons);
  const nested = flat.rows.map((row, at) => {
    const { depth, current, branch }: TreePlace = rows[at] ?? {};
    return { ...row, depth, current, branch };
  });
  return { ...flat, layout: 'tree', rows: nested };
}

/** Arguments with no value are left out. */
export function button(label: Message | string, tool: string, given: object = {}): FollowUpDraft {
  const present = Object.entries(given).filter(([, value]) => (value ?? '') !== '');
  return { label, tool, arguments: Object.fromEntries(present) };
}
