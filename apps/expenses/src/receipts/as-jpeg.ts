import type { Locale } from '@atrium/contracts';
import type { FileContent, StoredFile } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { ProblemError } from '@atrium/service';
import { runJob } from './extract/run-job.js';

const messages = defineMessages({
  tooSlow: {
    en: 'Converting the photo took too long. Try again in a moment, or download the original.',
    zh: '照片转换超时。请稍后重试，或下载原文件。',
    pl: 'Konwersja zdjęcia trwała zbyt długo. Spróbuj ponownie za chwilę albo pobierz oryginał.',
  },
});

const HEIC = /\.heic$/;

/** The name of a receipt's JPEG copy, if it needs one: of the browsers, only Safari shows HEIC. */
export function jpegNameOf(filename: string): string | undefined {
  return HEIC.test(filename) ? filename.replace(HEIC, '.jpg') : undefined;
}

export async function asJpeg(
  { filename: original, mediaType, bytes }: StoredFile,
  locale: Locale,
): Promise<FileContent | undefined> {
  const filename = jpegNameOf(original);
  if (!filename) return undefined;
  let copy: FileContent | undefined;
  await runJob({ task: 'show', mediaType, bytes }, (finding) => {
    if (finding.kind === 'jpeg') copy = { filename, mediaType: 'image/jpeg', bytes: finding.bytes };
    if (finding.kind === 'problem' && finding.problem === 'too_slow')
      throw new ProblemError(504, 'too_slow', messages.tooSlow()(locale));
    return 'enough';
  });
  return copy;
}
