export { headText, readText } from './files/encoding.js';
export { notesOnText } from './files/encoding-note.js';
export { type RawRow, requireTableBytes } from './files/grid.js';
export { HEAD_BYTES, type Source, sourceOf, spool, tooLarge } from './files/source.js';
export { DEFAULT_LIMITS, type Limits, tooManyRows } from './limits.js';
export * from './problems.js';
export { mappingIn } from './table/doubts.js';
export { corrections, type Header, type Mapping, mappingOf } from './table/headers.js';
export type { SampledColumn, TableSpec } from './table/layout.js';
export * from './table/open-table.js';
export { type Rejection, type Row, type RowBatch, type Table } from './table/table.js';
export type { Cell } from './values/cell.js';
export {
  type Column,
  column,
  type ColumnOptions,
  type Columns,
  type Entry,
  isNothing,
  type Values,
} from './values/columns.js';
export { type Moment, monthsIn, readMoments } from './values/dates.js';
export { type Amount, readAmount } from './values/numbers.js';
export { cleanText, excerpt, fold, keywords } from './values/text.js';
export type { OutCell, Sheet } from './write/sheet.js';
export { writeSheet } from './write/write-sheet.js';
