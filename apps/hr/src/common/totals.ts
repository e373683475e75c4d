import { type Absent, type BlockDraft, note } from '@atrium/mcp-kit';
import { messages } from './messages.js';

/** Attendance and balances are worked out person by person, so a total of more would hold up every page of its table. */
export const MOST_SUMMED = 500;

/** A table, and why it has no totals if it has none. */
export function withTotalsNote(
  rows: BlockDraft,
  { totals }: { totals: object | null },
): (BlockDraft | Absent)[] {
  return [rows, !totals && note(messages.tooManyToSum({ most: MOST_SUMMED }))];
}
