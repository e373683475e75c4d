import { messages } from '../messages.js';
import type { Question } from '../problems.js';
import { excerpt } from '../values/text.js';
import { isChosen, type Mapping } from './headers.js';
import { isBlank, type Layout, sampledColumns, type TableSpec } from './layout.js';

const PARAMETER = 'column:';
const SKIP = 'skip';
const EXAMPLES = 3;

/** The answers to questions about columns, as the mapping that they amount to. */
export function mappingIn(answers: Record<string, string>): Mapping {
  return Object.fromEntries(
    Object.entries(answers)
      .filter(([parameter]) => parameter.startsWith(PARAMETER))
      .map(([parameter, key]) => [parameter.slice(PARAMETER.length), key === SKIP ? null : key]),
  );
}

/** Marks the unread columns that look important, and asks about those on which nobody has decided. */
export function doubtsIn(layout: Layout, spec: TableSpec): Question[] {
  const columns = sampledColumns(layout);
  return layout.headers.flatMap((header, at): Question[] => {
    const column = columns[at];
    if (header.column !== null || !column) return [];
    const filled = column.cells.filter((cell) => !isBlank(cell));
    const keys = filled.length === 0 ? undefined : spec.doubt?.(column, columns);
    if (!keys) return [];
    header.isDoubted = true;
    if (isChosen(header)) return [];
    const examples = [...new Set(filled.map(excerpt))].slice(0, EXAMPLES);
    const readings = keys.flatMap((value) => {
      const label = spec.columns[value]?.label;
      return label ? { value, label: messages.readAs({ column: label }) } : [];
    });
    return [
      {
        parameter: PARAMETER + header.name,
        question: messages.whichColumn({
          header: header.name,
          count: examples.length,
          examples: examples.join('; '),
        }),
        options: [...readings, { value: SKIP, label: messages.skipColumn() }],
      },
    ];
  });
}
