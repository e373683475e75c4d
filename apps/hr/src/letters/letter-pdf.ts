import { buffer } from 'node:stream/consumers';
import type { Locale } from '@atrium/contracts';
import { Sheet } from '../pdf/sheet.js';
import type { Content } from './compose.js';
import { fixedText } from './messages.js';

const QUIET = { size: 9, color: '#595959' };
const BODY = { size: 11 };

export async function letterPdf(content: Content, reference: string, language: Locale): Promise<Buffer> {
  // Few calls need it, so loading it at start-up would slow each start for nothing.
  const { default: PdfDocument } = await import('pdfkit');
  const { company, address, heading } = content;
  const pdf = new PdfDocument({
    size: 'A4',
    margin: 0,
    lang: language,
    info: { Title: heading, Creator: 'Atrium' },
  });
  const sheet = new Sheet(pdf);

  if (company) {
    sheet.paragraph(company, { size: 14, weight: 700 });
    if (address) sheet.paragraph(address, QUIET);
    sheet.advance(4);
    sheet.rule();
  }
  sheet.row(fixedText.reference({ reference })(language), content.date, QUIET);
  sheet.advance(40);
  sheet.paragraph(heading, { size: 18, weight: 700 });
  sheet.advance(10);
  for (const paragraph of content.paragraphs) {
    sheet.advance(10);
    sheet.paragraph(paragraph, BODY);
  }
  sheet.advance(32);
  sheet.paragraph(content.signature, BODY);
  sheet.advance(40);
  sheet.rule();
  for (const note of content.notes) sheet.paragraph(note, QUIET);
  pdf.end();
  return buffer(pdf);
}
