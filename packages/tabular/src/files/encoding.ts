import { MEGABYTE } from '@atrium/contracts/bytes';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { chunksOf, type Source } from './source.js';

/** A few names are little to go on, so the detector is offered only the likely encodings. */
const DETECTED = [
  'utf-8',
  'utf-16',
  'utf-16le',
  'utf-16be',
  'utf-32',
  'gb18030',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1257',
];
export const ENCODINGS = [
  ...DETECTED,
  'utf-32le',
  'windows-1255',
  'windows-1256',
  'windows-1258',
  'iso-8859-2',
  'big5',
];

/** The detector's names that are not those of `ENCODINGS`. It calls text that is padded with NULs binary. */
const NAMES: Record<string, string> = {
  ascii: 'utf-8',
  binary: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};
const SAMPLE_BYTES = MEGABYTE;

function detect(bytes: Buffer): string {
  const options = { includeEncodings: [...DETECTED, 'ascii', 'utf-8-sig'], maxBytes: SAMPLE_BYTES };
  const name = chardet.detect(bytes, options).encoding?.toLowerCase() ?? 'binary';
  return NAMES[name] ?? name;
}

export async function detectEncoding(source: Source): Promise<string> {
  // One byte more tells the detector that the sample may end inside a character.
  return detect(await source.read(0, SAMPLE_BYTES + 1));
}

/** The text in pieces, with every kind of line end as `\n`, and without the NULs that time clocks pad with. */
export async function* decode(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding as iconv.Encoding);
  let afterReturn = false;
  const tidy = (raw: string): string => {
    const text = raw.replaceAll('\0', '');
    const rest = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    if (text) afterReturn = text.endsWith('\r');
    return rest.replaceAll(/\r\n?/g, '\n');
  };
  for await (const chunk of chunks) yield tidy(decoder.write(chunk));
  yield tidy(decoder.end() ?? '');
}

/** A file's first bytes as text, well enough to tell its format by. */
export function headText(head: Buffer): string {
  return iconv.decode(head, detect(head) as iconv.Encoding);
}

/** A whole file that is not a table, such as a calendar. */
export async function readText(source: Source, given?: string): Promise<{ text: string; encoding: string }> {
  const encoding = given ?? (await detectEncoding(source));
  return { text: (await Array.fromAsync(decode(chunksOf(source), encoding))).join(''), encoding };
}
