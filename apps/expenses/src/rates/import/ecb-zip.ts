import { MEGABYTE } from '@atrium/contracts';
import { askReader, ReaderFailure } from '@atrium/readers';
import {
  Ambiguous,
  type Columns,
  openTable,
  type Rejection,
  type Row,
  sourceOf,
  type TableSpec,
} from '@atrium/tabular';
import { refuse } from './refusals.js';
import type { Unpacked, ZipJob } from './zip-reader.js';

/** The ECB's whole history unpacks to 2 MB, and has about 300,000 cells. */
const LARGEST_MEGABYTES = 16;
const MOST_CELLS = 1_000_000;
const NAME_LENGTH_AT = 26;
const NAME_AT = 30;

/** A workbook is a zip too, but it does not begin with a CSV file. */
export function isZippedCsv(head: Buffer): boolean {
  if (head.length < NAME_AT || head.toString('hex', 0, 4) !== '504b0304') return false;
  return /\.csv$/i.test(head.toString('latin1', NAME_AT, NAME_AT + head.readUInt16LE(NAME_LENGTH_AT)));
}

async function unpack(bytes: Buffer, owner: string): Promise<Uint8Array> {
  const job: ZipJob = { bytes, largest: LARGEST_MEGABYTES * MEGABYTE, mostCells: MOST_CELLS };
  const csv = await askReader<Unpacked>(new URL('zip-reader.js', import.meta.url), job, { owner }).catch(
    (error: unknown) => {
      const isBroken = error instanceof ReaderFailure && error.problem === 'unreadable';
      throw isBroken ? refuse.brokenZip() : error;
    },
  );
  if (csv === 'several_files') throw refuse.severalFiles();
  if (csv === 'too_large') throw refuse.unpacksTooLarge({ size: LARGEST_MEGABYTES });
  if (csv === 'too_many_cells') throw refuse.tooManyCells({ limit: MOST_CELLS });
  return csv;
}

export async function readZippedCsv<Of extends Columns>(
  bytes: Buffer,
  spec: TableSpec<Of>,
  owner: string,
): Promise<(Row<Of> | Rejection)[]> {
  const csv = await unpack(bytes, owner);
  try {
    const table = await openTable(sourceOf(csv), spec, { owner });
    const batches = await Array.fromAsync(table.batches()).finally(table.close);
    return batches.flatMap(({ rows, rejected }) => [...rows, ...rejected]);
  } catch (error) {
    // The answer to a question would not reach a file inside a zip.
    throw error instanceof Ambiguous ? refuse.notEcbLayout() : error;
  }
}
