import { MEGABYTE } from '@atrium/contracts/bytes';
import { messages } from './messages.js';
import { FileProblem } from './problems.js';

export interface Limits {
  bytes: number;
  rows: number;
  /** Of an xlsx file's parts together. */
  unpackedBytes: number;
}

export const DEFAULT_LIMITS: Limits = { bytes: 32 * MEGABYTE, rows: 200_000, unpackedBytes: 256 * MEGABYTE };

export const MOST_COLUMNS = 500;
export const LONGEST_ROW = 100_000;
/** A workbook's shared texts and styles are held in memory. */
export const LARGEST_HELD_PART = 64 * MEGABYTE;

export const megabytes = (bytes: number): number => Math.round(bytes / MEGABYTE);

export function tooManyRows(limit: number): FileProblem {
  return new FileProblem(413, 'too_many_rows', messages.tooManyRows({ limit }), { limit });
}
