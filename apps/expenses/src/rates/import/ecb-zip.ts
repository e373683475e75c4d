import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Refusal } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import {
  Ambiguous,
  type Columns,
  openTable,
  type Rejection,
  type Row,
  sourceOf,
  type TableSpec,
} from '@atrium/tabular';
import yauzl from 'yauzl';
import { messages } from './messages.js';

/** The ECB's whole history unpacks to 2 MB. */
const LARGEST_MEGABYTES = 16;
const NAME_LENGTH_AT = 26;
const NAME_AT = 30;

const refusal = (code: string, reason: Message): Refusal =>
  new Refusal({ code, reason, nextStep: messages.unpackIt() });

/** A workbook is a zip too, but it does not begin with a CSV file. */
export function isZippedCsv(head: Buffer): boolean {
  if (head.length < NAME_AT || head.toString('hex', 0, 4) !== '504b0304') return false;
  return /\.csv$/i.test(head.toString('latin1', NAME_AT, NAME_AT + head.readUInt16LE(NAME_LENGTH_AT)));
}

/** yauzl fails an entry that unpacks to more than it declares. */
async function unpack(bytes: Buffer): Promise<Buffer> {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(bytes);
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry: yauzl.Entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const [csv, ...others] = entries.filter(({ fileName }) => !fileName.startsWith('__MACOSX/'));
  if (!csv || others.length > 0) throw refusal('unreadable_file', messages.severalFiles());
  if (csv.uncompressedSize > LARGEST_MEGABYTES * 2 ** 20)
    throw refusal('file_too_large', messages.unpacksTooLarge({ size: LARGEST_MEGABYTES }));
  return buffer(await promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))(csv));
}

export async function readZippedCsv<Of extends Columns>(
  bytes: Buffer,
  spec: TableSpec<Of>,
): Promise<(Row<Of> | Rejection)[]> {
  const csv = await unpack(bytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : refusal('unreadable_file', messages.brokenZip());
  });
  try {
    const table = await openTable(sourceOf(csv), spec);
    const batches = await Array.fromAsync(table.batches());
    return batches.flatMap(({ rows, rejected }) => [...rows, ...rejected]);
  } catch (error) {
    // The answer to a question would not reach a file inside a zip.
    throw error instanceof Ambiguous ? refusal('unreadable_file', messages.notEcbLayout()) : error;
  }
}
