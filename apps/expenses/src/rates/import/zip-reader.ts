// The process that unpacks one zip file: see `readZippedCsv`.
import { buffer } from 'node:stream/consumers';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { serveReader } from '@atrium/readers/child';
import yauzl from 'yauzl';

export interface ZipJob {
  bytes: Uint8Array;
  largest: number;
  mostCells: number;
}

export type Unpacked = Uint8Array | 'several_files' | 'too_large' | 'too_many_cells';

/** With a Mac's notes on the one file. */
const MOST_ENTRIES = 10;

/** Counts all that is no part of a date, a code or a number, so that it holds for any separator and encoding. */
function hasMoreCells(csv: Buffer, most: number): boolean {
  const ends = csv.toString('latin1').matchAll(/[^\w./"\r-]/g);
  return !ends.drop(most).next().done;
}

/** yauzl fails an entry that unpacks to more than it declares. */
async function unpack({ bytes, largest, mostCells }: ZipJob): Promise<Unpacked> {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(Buffer.from(bytes));
  if (zip.entryCount > MOST_ENTRIES) return 'several_files';
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry: yauzl.Entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const [csv, ...others] = entries.filter(({ fileName }) => !fileName.startsWith('__MACOSX/'));
  if (!csv || others.length > 0) return 'several_files';
  if (csv.uncompressedSize > largest) return 'too_large';
  const content = await buffer(await promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))(csv));
  return hasMoreCells(content, mostCells) ? 'too_many_cells' : content;
}

await serveReader(async function* (job: ZipJob) {
  yield await unpack(job);
});
