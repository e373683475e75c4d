import { setImmediate as nextTurn } from 'node:timers/promises';
import { fromTexts, READER_LIMITS, runReader } from '@atrium/readers';
import { type Limits, megabytes } from '../limits.js';
import { FileProblem } from '../problems.js';
import type { Batch, Grid, Grids } from './grid.js';
import { type Source, spool } from './source.js';
import type { SentProblem, WorkbookJob, WorkbookPiece } from './xlsx-reader.js';

/** By way of `dist`, so that it is also found when this file runs from its source. */
const READER = new URL('../../dist/files/xlsx-reader.js', import.meta.url);
/** A slow machine still parses this many megabytes of XML in a second. */
const SLOWEST_SPEED = 4;

interface Sheet {
  name: string;
  /** Where its batches lie in the spool. */
  batches: { start: number; length: number }[];
  problem?: FileProblem;
  isSample?: boolean;
}

const toProblem = ({ status, code, reason, details }: SentProblem): FileProblem =>
  new FileProblem(status, code, fromTexts(reason), details);

function gridOf({ name, batches, problem, isSample }: Sheet, rows: Source): Grid {
  return {
    format: 'xlsx',
    sheet: name,
    flaw: problem,
    isSample,
    async *batches() {
      for (const { start, length } of batches) {
        yield JSON.parse((await rows.read(start, length)).toString()) as Batch;
        await nextTurn();
      }
      if (problem) throw problem;
    },
  };
}

/**
 * One grid for each sheet that is not hidden. A reader parses the workbook and its rows are spooled, so that
 * an import holds no reader while it waits for its lock or stores them. Unless `sheet` names one of several, each
 * may be only a sample.
 */
export async function openWorkbook(
  source: Source,
  limits: Limits,
  sheet: string | undefined,
  owner: string,
): Promise<Grids> {
  const { size, fd } = source;
  const job: WorkbookJob = {
    bytes: fd === undefined ? await source.read(0, size) : undefined,
    size,
    limits,
    sheet,
  };
  const unpacked = megabytes(limits.unpackedBytes);
  const pieces = runReader<WorkbookPiece>(READER, job, {
    owner,
    input: fd,
    limits: {
      seconds: Math.max(READER_LIMITS.seconds, Math.round(unpacked / SLOWEST_SPEED)),
      resultMegabytes: Math.max(READER_LIMITS.resultMegabytes, unpacked),
    },
  });

  const sheets: Sheet[] = [];
  async function* batches(): AsyncGenerator<Buffer> {
    let start = 0;
    for await (const piece of pieces) {
      const last = sheets.at(-1);
      if ('sheet' in piece) sheets.push({ name: piece.sheet, batches: [] });
      else if ('batch' in piece) {
        last?.batches.push({ start, length: piece.batch.length });
        start += piece.batch.length;
        yield Buffer.from(piece.batch);
      } else if ('isSample' in piece) {
        if (last) last.isSample = true;
      } else if (last) last.problem = toProblem(piece.problem);
      else throw toProblem(piece.problem);
    }
    // A spool takes no empty stream, and no sheet may have the name that was asked for.
    yield Buffer.from('\n');
  }
  const rows = await spool(batches(), Infinity, () => undefined);
  return { grids: sheets.map((each) => gridOf(each, rows)), close: () => rows.close() };
}
