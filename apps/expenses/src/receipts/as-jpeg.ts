import type { Caller } from '@atrium/contracts';
import type { FileContent, StoredFile } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { ProblemError } from '@atrium/service';
import { jpegNameOf } from '../claims/claim-card.js';
import { findingsIn } from './findings.js';

const messages = defineMessages({
  tooSlow: {
    en: 'Converting the photo took too long. Try again in a moment, or download the original.',
    zh: '照片转换超时。请稍后重试，或下载原文件。',
    pl: 'Konwersja zdjęcia trwała zbyt długo. Spróbuj ponownie za chwilę albo pobierz oryginał.',
  },
  tooLarge: {
    en: 'The photo is too large to convert. Download the original.',
    zh: '照片过大，无法转换，请下载原文件。',
    pl: 'Zdjęcie jest za duże, by je przekonwertować. Pobierz oryginał.',
  },
});

export async function asJpeg(
  { filename: original, mediaType, bytes }: StoredFile,
  { subject, locale }: Caller,
): Promise<FileContent | undefined> {
  const filename = jpegNameOf(original);
  if (!filename) return undefined;
  for await (const finding of findingsIn({ task: 'show', mediaType, bytes }, subject)) {
    if (finding.kind === 'jpeg') return { filename, mediaType: 'image/jpeg', bytes: finding.bytes };
    if (finding.kind !== 'problem' || finding.problem === 'unreadable') break;
    throw finding.problem === 'too_large'
      ? new ProblemError(409, 'too_large', messages.tooLarge()(locale))
      : new ProblemError(504, 'too_slow', messages.tooSlow()(locale));
  }
  return undefined;
}
