import type { Tone } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import type { BlockDraft, FollowUpDraft, Text } from './wording.js';

/** What a condition leaves when it does not hold, as in `isOwn && button(…)`. */
export type Absent = false | null | undefined;

export function compact<Item>(items: readonly (Item | Absent | '')[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

/** One with no value is left out. */
export type Fact = [label: Text, value: Text | Absent];

export function facts(items: Fact[]): BlockDraft {
  return { type: 'facts', items: items.flatMap(([label, value]) => (value ? [{ label, value }] : [])) };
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
}

export function table<Row>(
  rows: Row[],
  columns: Column<Row>[],
  buttons?: (row: Row) => (FollowUpDraft | Absent)[],
): BlockDraft {
  return {
    type: 'table',
    columns: columns.map(({ label, sort, numeric }) => ({ label, sort, numeric })),
    rows: rows.map((row) => ({
      cells: columns.map((column) => column.cell(row) || ''),
      followUps: buttons && compact(buttons(row)),
    })),
  };
}

/** Arguments with no value are left out. */
export function button(label: Message | string, tool: string, given: object = {}): FollowUpDraft {
  const present = Object.entries(given).filter(([, value]) => (value ?? '') !== '');
  return { label, tool, arguments: Object.fromEntries(present) };
}
