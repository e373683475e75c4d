import { FILE_TYPES, type Locale, MAX_FILE_BYTES } from '@atrium/contracts';
import { storableText } from '@atrium/database';
import { defineMessages } from '@atrium/messages';
import { type ByteSource, ProblemError, readBytes } from '@atrium/service';
import type { StoredFile } from './files.js';

const messages = defineMessages({
  tooLarge: {
    en: 'A file can have at most {size} MB.',
    zh: '文件不能超过 {size} MB。',
    pl: 'Plik może mieć najwyżej {size} MB.',
  },
  empty: { en: 'The file is empty.', zh: '文件是空的。', pl: 'Plik jest pusty.' },
  wrongType: {
    en: 'By its content this is {found, select, none {not} other {a .{found} file, not}} a PDF, JPEG, PNG, WebP or HEIC. Save it as one of those.',
    zh: '从内容看，这{found, select, none {} other {是 .{found} 文件，}}不是 PDF、JPEG、PNG、WebP 或 HEIC。请另存为其中一种格式。',
    pl: 'Sądząc po zawartości, to {found, select, none {nie jest} other {plik .{found}, a nie}} PDF, JPEG, PNG, WebP ani HEIC. Zapisz go w jednym z tych formatów.',
  },
});

const LONGEST_FILENAME = 120;
/** Readers accept a PDF whose header follows some stray bytes, as mail programs and web shops leave them. */
const PDF_HEADER_WITHIN = 1024;

/** A request's body as a file. Its type is told from its content, whatever its name or the request says. */
export async function readUpload(
  request: ByteSource,
  givenName: string | undefined,
  locale: Locale,
): Promise<Omit<StoredFile, 'id' | 'sha256'>> {
  const bytes = await readBytes(
    request,
    MAX_FILE_BYTES,
    messages.tooLarge({ size: MAX_FILE_BYTES / 2 ** 20 })(locale),
  );
  if (bytes.length === 0) throw new ProblemError(400, 'empty_file', messages.empty()(locale));

  const { fileTypeFromBuffer } = await import('file-type');
  const start = /^(\xEF\xBB\xBF)?[\s\0]*(?=%PDF-)/.exec(bytes.toString('latin1', 0, PDF_HEADER_WITHIN))?.[0]
    .length;
  const found = await fileTypeFromBuffer(bytes.subarray(start)).catch(() => undefined);
  const mediaType = FILE_TYPES.find((type) => type === found?.mime);
  if (!found || !mediaType) {
    throw new ProblemError(
      415,
      'unsupported_file',
      messages.wrongType({ found: found?.ext ?? 'none' })(locale),
    );
  }
  return { filename: nameFor(givenName ?? '', found.ext), mediaType, bytes };
}

/** Ends in the true extension, so that a saved copy opens as what it is. */
function nameFor(given: string, extension: string): string {
  const base = given.split(/[\\/]/).at(-1) ?? '';
  const stem = base
    .replace(/\.\w{1,5}$/, '')
    .replaceAll(/[\p{Cc}\p{Cf}]/gu, '')
    .trim();
  return `${storableText(stem.slice(0, LONGEST_FILENAME)) || 'file'}.${extension}`;
}
