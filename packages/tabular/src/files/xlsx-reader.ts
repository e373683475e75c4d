// The process that unpacks and parses one workbook: see `openWorkbook`.
import { read } from 'node:fs';
import { promisify } from 'node:util';
import type { Localized } from '@atrium/contracts';
import { MEGABYTE } from '@atrium/contracts/bytes';
import { INPUT_FD, serveReader, toTexts } from '@atrium/readers/child';
import { type Limits, LONGEST_ROW, megabytes, tooManyRows } from '../limits.js';
import { messages } from '../messages.js';
import { FileProblem } from '../problems.js';
import type { Batch, Grid, RawRow } from './grid.js';
import { type Source, sourceOf } from './source.js';
import { xlsxGrids } from './xlsx.js';

export interface WorkbookJob {
  /** Without them, the file is the reader's input. */
  bytes: Uint8Array | undefined;
  size: number;
  limits: Limits;
  /** The only one whose rows are wanted. Without it, each of several sheets gives only a sample. */
  sheet: string | undefined;
}

export type SentProblem = Pick<FileProblem, 'status' | 'code' | 'details'> & { reason: Localized };

/**
 * A sheet's name, then its batches as JSON, and `isSample` if they stop short of its end. A problem is that of the
 * last sheet named, or else the workbook's.
 */
export type WorkbookPiece =
  { sheet: string } | { batch: Uint8Array } | { isSample: true } | { problem: SentProblem };

const BATCH_SIZE = 128 * 1024;
/** Enough to tell the sheets apart. Those of all sheets together stay near the least budget for a workbook. */
const SAMPLE_SIZE = 256 * 1024;
/** What an empty cell costs to hold. */
const CELL_SIZE = 8;
/** A real workbook's cells take 5 to 50 times its size. */
const MOST_GROWTH = { times: 100, plus: 16 * MEGABYTE };

const sizeOf = ({ cells }: RawRow): number =>
  cells.reduce<number>((sum, cell) => sum + CELL_SIZE + String(cell).length, 0);

const pieceOf = (batch: Batch): WorkbookPiece => ({ batch: Buffer.from(JSON.stringify(batch)) });

function problemOf(error: unknown): WorkbookPiece {
  if (!(error instanceof FileProblem)) throw error;
  const { status, code, details, reason } = error;
  return { problem: { status, code, details, reason: toTexts(reason) } };
}

function inputOf(size: number): Source {
  return {
    size,
    async read(start, length) {
      const { buffer, bytesRead } = await promisify(read)(
        INPUT_FD,
        Buffer.allocUnsafe(length),
        0,
        length,
        start,
      );
      return buffer.subarray(0, bytesRead);
    },
  };
}

/** A few bytes can name a long shared text or a far column again and again, so the cells are measured too. */
async function* piecesOf(
  grid: Grid,
  limits: Limits,
  fileSize: number,
  wanted: number,
): AsyncGenerator<WorkbookPiece> {
  const most = Math.min(limits.unpackedBytes / 2, fileSize * MOST_GROWTH.times + MOST_GROWTH.plus);
  let rows: RawRow[] = [];
  let [count, size, sent] = [0, 0, 0];
  try {
    for await (const batch of grid.batches()) {
      for (const row of batch.rows.filter(({ cells }) => cells.length > 0)) {
        if (size >= wanted) {
          yield pieceOf({ rows, progress: batch.progress });
          yield { isSample: true };
          return;
        }
        const rowSize = sizeOf(row);
        if (rowSize > LONGEST_ROW)
          throw new FileProblem(
            422,
            'unreadable_file',
            messages.rowTooFull({ line: row.line, limit: LONGEST_ROW }),
          );
        if ((size += rowSize) > most)
          throw new FileProblem(413, 'file_too_large', messages.holdsTooMuch({ size: megabytes(most) }), {
            limit: most,
          });
        // Titles and totals are no data, so the exact count is made as the table is read.
        if (++count > 2 * limits.rows + 100) throw tooManyRows(limits.rows);
        rows.push(row);
        if (size - sent < BATCH_SIZE) continue;
        yield pieceOf({ rows, progress: batch.progress });
        [rows, sent] = [[], size];
      }
    }
    yield pieceOf({ rows, progress: 1 });
  } catch (error) {
    yield pieceOf({ rows, progress: 1 });
    yield problemOf(error);
  }
}

await serveReader(async function* ({
  bytes,
  size,
  limits,
  sheet,
}: WorkbookJob): AsyncGenerator<WorkbookPiece> {
  try {
    const grids = await xlsxGrids(bytes ? sourceOf(bytes) : inputOf(size), limits.unpackedBytes);
    // At most one sheet is read whole, so its budget is the workbook's.
    const chosen = grids.find((grid) => (sheet === undefined ? grids.length === 1 : grid.sheet === sheet));
    for (const grid of grids) {
      yield { sheet: grid.sheet ?? '' };
      if (grid === chosen) yield* piecesOf(grid, limits, size, Infinity);
      else if (sheet === undefined) yield* piecesOf(grid, limits, size, SAMPLE_SIZE);
    }
  } catch (error) {
    yield problemOf(error);
  }
});
