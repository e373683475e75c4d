import type { Locale } from '@atrium/contracts';
import { messages } from '../messages.js';
import type { Column } from './blocks.js';
import { type Text, word } from './wording.js';

/** One part of a record, as it was and as it becomes. It must not be private. */
export interface Difference {
  what: Text;
  before: Text | null | undefined;
  after: Text | null | undefined;
}

/** Two states of a record, through the columns that show it. */
export function differencesIn<Row>(columns: Column<Row>[], before: Row, after: Row): Difference[] {
  return columns.map((column) => ({
    what: column.label,
    before: column.cell(before) || null,
    after: column.cell(after) || null,
  }));
}

/** Only those that differ. */
export function wordDifferences(parts: Difference[], locale: Locale): Record<keyof Difference, string>[] {
  const shown = (value: Difference['before']): string =>
    word<string>(value ?? '', locale) || messages.nothing()(locale);
  return parts
    .map(({ what, before, after }) => ({
      what: word<string>(what, locale),
      before: shown(before),
      after: shown(after),
    }))
    .filter(({ before, after }) => before !== after);
}
