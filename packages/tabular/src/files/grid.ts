import { messages } from '../messages.js';
import { FileProblem } from '../problems.js';
import type { Cell } from '../values/cell.js';
import { headText } from './encoding.js';

export interface RawRow {
  line: number;
  cells: Cell[];
}

export interface Batch {
  rows: RawRow[];
  /** How much of the file has been read, from 0 to 1. */
  progress: number;
}

/** One way to see a file as rows: a sheet of a workbook, or text with one encoding and separator. */
export interface Grid {
  format: 'csv' | 'xlsx';
  encoding?: string;
  separator?: string;
  sheet?: string;
  /** Known beforehand to end its batches early. */
  flaw?: FileProblem;
  /** It has only the first rows of its sheet. */
  isSample?: boolean;
  batches(): AsyncIterable<Batch>;
}

export interface Grids {
  grids: Grid[];
  close: () => Promise<void>;
}

export const isZip = (head: Buffer): boolean => head.toString('hex', 0, 4) === '504b0304';

/** Refuses what is neither text nor a workbook, whatever its name says. */
export function requireTableBytes(head: Buffer): void {
  if (isZip(head)) return;
  if (head.toString('hex', 0, 4) === 'd0cf11e0')
    throw new FileProblem(415, 'unsupported_file', messages.oldExcel());
  const text = headText(head).replaceAll('\0', '');
  const controls = text.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  const isOtherText = /^\s*(%PDF-|\{\\rtf|<[?!a-z]|BEGIN:V|[[{]\s*["{])/i.test(text);
  if (isOtherText || controls > 2 + text.length / 50)
    throw new FileProblem(415, 'unsupported_file', messages.notATable());
}
