import { hasRole, localeSchema, LOCALES } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { Download, type FileContent } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Context } from '../db.js';
import { compose, contentSchema } from './compose.js';
import { LETTER_PDF, SAMPLE_PDF } from './letter-card.js';
import { letterPdf } from './letter-pdf.js';
import { quotesWithdrawnPay } from './letters.js';
import { fixedText } from './messages.js';
import { sampleFacts } from './sample.js';
import { loadTemplate } from './template.js';

const mediaType = 'application/pdf';

@Injectable()
export class LetterDownloads {
  /** Its owner's first download issues it. HR may have any that is issued. */
  @Download({ name: LETTER_PDF, permission: 'signed-in', changes: true })
  async letter({ id }: { id: string }, { db, caller, now }: Context): Promise<FileContent | undefined> {
    const letter = isUuid(id) ? await db.letter.findUnique({ where: { id } }) : null;
    if (!letter) return undefined;
    const isForHr = hasRole(caller, 'hr') && letter.issuedAt !== null;
    if (!isForHr && (letter.employeeId !== caller.employeeId || (await quotesWithdrawnPay(db, letter))))
      return undefined;
    const { content, reference, language } = letter;
    const bytes = await letterPdf(contentSchema.parse(content), reference, localeSchema.parse(language));
    await db.letter.updateMany({ where: { id, issuedAt: null }, data: { issuedAt: toTimeColumn(now) } });
    return { filename: `employment-letter-${reference}.pdf`, mediaType, bytes };
  }

  /** Its id is the language, and then the template's version, so that no browser shows an older one. */
  @Download({ name: SAMPLE_PDF, permission: ['hr'] })
  async sample({ id }: { id: string }, context: Context): Promise<FileContent | undefined> {
    const language = LOCALES.find((each) => each === id.split('-')[0]);
    if (!language) return undefined;
    const content = compose(
      await loadTemplate(context.db, language),
      await sampleFacts(context, language),
      language,
    );
    const bytes = await letterPdf(content, fixedText.sample()(language), language);
    return { filename: `sample-letter-${language}.pdf`, mediaType, bytes };
  }
}
