import { downloadPath, localeSchema } from '@atrium/contracts';
import type { BlockDraft, Fact } from '@atrium/mcp-kit';
import { z } from 'zod';
import type { Letter } from '../generated/prisma/client.js';
import { LANGUAGE_NAMES } from './language-field.js';
import { messages } from './messages.js';
import { purposeName } from './purposes.js';

export const LETTER_PDF = 'letter';
export const SAMPLE_PDF = 'letter_sample';

/** Never its text, which may hold pay. */
export const letterSchema = z.object({
  id: z.string(),
  reference: z.string(),
  language: localeSchema,
  purpose: z.string().nullable(),
  withPay: z.boolean(),
});
export type LetterSummary = z.infer<typeof letterSchema>;

export function summaryOf({
  id,
  reference,
  language,
  purpose,
  payslipIds,
}: Omit<Letter, 'content'>): LetterSummary {
  return { id, reference, language: localeSchema.parse(language), purpose, withPay: payslipIds.length > 0 };
}

export function factsOf({ reference, language, purpose, withPay }: LetterSummary): Fact[] {
  return [
    [messages.reference(), reference],
    [messages.language(), LANGUAGE_NAMES[language]],
    [messages.purpose(), purpose && purposeName(purpose)],
    [messages.pay(), withPay ? messages.stated() : messages.notStated()],
  ];
}

export function pdfBlock(download: string, id: string): BlockDraft {
  return { type: 'file', label: messages.download(), path: downloadPath('hr', download, id) };
}
