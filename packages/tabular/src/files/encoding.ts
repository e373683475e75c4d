import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chunksOf, HEAD_BYTES, type Source } from './source.js';

const words = (letters: string, never?: RegExp): ((word: string) => boolean) => {
  const alphabet = new RegExp(`^[a-z${letters}]+$`, 'iu');
  return (word) =>
    alphabet.test(word) &&
    !never?.test(word) &&
    !/\p{Ll}\p{Lu}\p{Lu}|\p{Ll}[^\P{Lu}A-Z]/u.test(word) &&
    !/^[^a-z]{4,}$/i.test(word);
};
const script = (name: string): ((word: string) => boolean) => {
  const letters = new RegExp(`^\\p{Script=${name}}+$`, 'u');
  return (word) => letters.test(word) && /^(\p{Lu}?\p{Ll}+|\p{Lu}+)$/u.test(word);
};

/**
 * The encodings that do not name themselves, each with the alphabets that it is used for. Statistical detectors
 * need running text, and a table often has only a few accented names.
 */
const LEGACY: Record<string, ((word: string) => boolean)[]> = {
  'windows-1252': [
    words('äöüß'),
    words('àâçéèêëîïôùûœ', /ê$|ê[^tlmnvcpq]|œ[^uid]/i),
    words('áéíóúüñ', /ñ(?![aeiouáéíóú])/i),
    words('áâãàçéêíóôõú', /ê[^sn]/i),
    words('åæøäöé', /æ$/i),
    words('àèéìòù'),
  ],
  'windows-1250': [
    words('ąćęłńóśźż', /ń[aeiouy]/i),
    words('áčďéěíňóřšťúůýžľôä'),
    words('čćđšž'),
    words('áéíóöőúüű'),
    words('ăâîşţ'),
    words('äöüßë'),
  ],
  // Two bytes of an accented word can happen to be a Chinese character, but then it sits among Latin letters.
  gb18030: [(word) => /^[\p{Script=Han}A-Za-z]+$/u.test(word) && isCommonChinese(word)],
  'windows-1251': [script('Cyrillic')],
  'windows-1254': [words('çğıİöşü')],
  'windows-1257': [words('ąčęėįšųūž'), words('āčēģīķļņšūž')],
  'windows-1253': [script('Greek')],
};

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'utf-32le',
  ...Object.keys(LEGACY),
  'windows-1255',
  'windows-1256',
  'windows-1258',
  'iso-8859-2',
  'big5',
];

function isCommonChinese(word: string): boolean {
  const bytes = iconv.encode(word.replaceAll(/[a-z]/gi, ''), 'gb18030');
  const common = bytes.filter(
    (byte, index) => index % 2 === 0 && byte >= 0xb0 && byte <= 0xd7 && (bytes[index + 1] ?? 0) >= 0xa1,
  );
  return common.length * 4 >= bytes.length;
}

/** What a file's first bytes say: a byte-order mark, or the NUL that UTF-16 puts beside each ASCII letter. */
export function markedEncoding(head: Buffer): string | undefined {
  const mark = head.toString('hex', 0, 4);
  if (mark === 'fffe0000') return 'utf-32le';
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  if (mark.startsWith('efbbbf')) return 'utf-8';
  let little = 0;
  let big = 0;
  for (let at = 0; at + 1 < head.length; at += 2) {
    if (head[at] && !head[at + 1]) little++;
    if (!head[at] && head[at + 1]) big++;
  }
  const enough = head.length / 8;
  if (little > enough && little > 4 * big) return 'utf-16le';
  return big > enough && big > 4 * little ? 'utf-16be' : undefined;
}

const SAMPLE_BYTES = 128 * 1024;

/** The file's lines that are not plain ASCII, if any of them is not UTF-8 either. */
async function legacySample(source: Source): Promise<Buffer | undefined> {
  const sample: Buffer[] = [];
  let size = 0;
  let rest: Buffer = Buffer.alloc(0);
  const take = (lines: Buffer): void => {
    if (isAscii(lines) || (size === 0 && isUtf8(lines))) return;
    sample.push(lines);
    size += lines.length;
  };
  for await (const chunk of chunksOf(source)) {
    const bytes = Buffer.concat([rest, chunk]);
    // No encoding here uses a byte below 0x30 inside a character.
    const end = bytes.findLastIndex((byte) => byte < 0x30) + 1 || bytes.length;
    take(bytes.subarray(0, end));
    rest = bytes.subarray(end);
    if (size >= SAMPLE_BYTES) break;
  }
  if (size < SAMPLE_BYTES) take(rest);
  return size > 0 ? Buffer.concat(sample) : undefined;
}

/** The share of a text's non-ASCII words that are spelled as some language would. */
function plausibility(text: string, alphabets: ((word: string) => boolean)[]): number {
  const all = text.split(
    /[^A-Za-z\P{ASCII}]+|[\s€–—‘’“”„…·（）：，、；。！？【】￥]+|(?<![a-z])[£¥°](?![a-z])/iu,
  );
  const foreign = [...new Set(all.filter((word) => /\P{ASCII}/u.test(word)))];
  const share = (fits: (word: string) => boolean): number =>
    foreign.length === 0 ? 1 : foreign.filter(fits).length / foreign.length;
  // Between equals, the text that needs fewer languages wins.
  return share((word) => alphabets.some((fits) => fits(word))) + Math.max(...alphabets.map(share)) / 1e6;
}

/** The likeliest encoding, and after it any that are as likely and would give other text. */
export async function detectEncodings(source: Source): Promise<[string, ...string[]]> {
  const marked = markedEncoding(await source.read(0, HEAD_BYTES));
  const sample = marked ? undefined : await legacySample(source);
  if (!sample) return [marked ?? 'utf-8'];

  const readings = Object.entries(LEGACY).map(([encoding, alphabets]) => {
    const text = iconv.decode(sample, encoding);
    return { encoding, text, score: plausibility(text, alphabets) };
  });
  const top = Math.max(...readings.map(({ score }) => score));
  const best = readings.filter(({ score }) => score === top);
  const [first = 'utf-8', ...others] = best
    .filter((reading) => best.find(({ text }) => text === reading.text) === reading)
    .map(({ encoding }) => encoding);
  return [first, ...others];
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
  return iconv.decode(head, (markedEncoding(head) ?? 'utf-8') as iconv.Encoding);
}

/** A whole file that is not a table, such as a calendar. */
export async function readText(source: Source, given?: string): Promise<{ text: string; encoding: string }> {
  const encoding = given ?? (await detectEncodings(source))[0];
  return { text: (await Array.fromAsync(decode(chunksOf(source), encoding))).join(''), encoding };
}
