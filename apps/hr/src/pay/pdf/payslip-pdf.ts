import { buffer } from 'node:stream/consumers';
import type { Locale } from '@atrium/contracts';
import { format } from '@atrium/messages';
import { messages as peopleMessages } from '../../people/messages.js';
import { messages } from '../messages.js';
import { statementOf } from '../payslip-card.js';
import type { Payslip } from '../payslips.js';
import { Sheet } from '../../pdf/sheet.js';

const QUIET = { size: 9, color: '#595959' };

export async function payslipPdf(payslip: Payslip, locale: Locale): Promise<Buffer> {
  // Few calls need it, so loading it at start-up would slow each start for nothing.
  const { default: PdfDocument } = await import('pdfkit');
  const { employee, paidOn, version, status } = payslip;
  const title = messages.cardTitle({ month: format.month(payslip.month) })(locale);
  const pdf = new PdfDocument({
    size: 'A4',
    margin: 0,
    lang: locale,
    info: { Title: title, Creator: 'Atrium' },
  });
  const sheet = new Sheet(pdf);

  sheet.row(title, status === 'published' ? '' : messages[status]()(locale), { size: 18, weight: 700 });
  sheet.advance(14);
  sheet.row(peopleMessages.employee()(locale), employee.name);
  sheet.row(messages.staffNumber()(locale), employee.staffNumber);
  if (paidOn) sheet.row(messages.paidOn()(locale), format.date(paidOn)(locale));
  sheet.advance(20);
  sheet.row(messages.item()(locale), messages.amount()(locale), QUIET);
  sheet.rule();
  for (const { label, amount, total } of statementOf(payslip)) {
    if (total) sheet.rule();
    sheet.row(label(locale), amount(locale), total ? { weight: 700 } : {});
    if (total) sheet.advance(10);
  }
  if (version > 1) sheet.row(messages.corrected({ version })(locale), '', QUIET);
  pdf.end();
  return buffer(pdf);
}
