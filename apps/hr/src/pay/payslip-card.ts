import { downloadPath } from '@atrium/contracts';
import { type BlockDraft, button, note, type Presentation, type Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Decimal, toAmount } from '@atrium/money';
import { messages } from './messages.js';
import type { Payslip } from './payslips.js';

export const PAYSLIP_PDF = 'payslip';

export type Figures = Pick<Payslip, 'currency' | 'gross' | 'net' | 'lines'>;

/** Earnings and their sum, then deductions as negative amounts, then the net. */
export function statementOf({
  currency,
  gross,
  net,
  lines,
}: Figures): { label: Message; amount: Message; total?: boolean }[] {
  const money = (amount: string): Message => format.money(amount, currency);
  const rows = (kind: string, sign: number): { label: Message; amount: Message }[] =>
    lines
      .filter((line) => line.kind === kind)
      .map(({ label, amount }) => ({
        label: () => label,
        amount: money(toAmount(new Decimal(amount).times(sign), currency)),
      }));
  return [
    ...rows('earning', 1),
    { label: messages.gross(), amount: money(gross), total: true },
    ...rows('deduction', -1),
    { label: messages.net(), amount: money(net), total: true },
  ];
}

export function figureBlocks(figures: Figures): BlockDraft[] {
  return [
    {
      type: 'facts',
      layout: 'figures',
      items: [
        { label: messages.net(), value: format.money(figures.net, figures.currency) },
        { label: messages.gross(), value: format.money(figures.gross, figures.currency) },
      ],
    },
    {
      type: 'table',
      columns: [{ label: messages.item() }, { label: messages.amount(), numeric: true }],
      rows: statementOf(figures).map(({ label, amount, total }) => ({ cells: [label, amount], total })),
    },
  ];
}

export function pdfBlock(id: string, label: Text = messages.download()): BlockDraft {
  return { type: 'file', label, path: downloadPath('hr', PAYSLIP_PDF, id) };
}

export function presentPayslip(payslip: Payslip, named: boolean): Presentation {
  const { id, employee, version, paidOn } = payslip;
  const { name } = employee;
  const month = format.month(payslip.month);
  const blocks = figureBlocks(payslip);
  if (version > 1) blocks.push(note(messages.corrected({ version }), 'info'));
  const whose = named && { employee: employee.staffNumber };

  return {
    // Text is what gets quoted and previewed in notifications, so the figures stay on the card.
    text: messages.shown({ month, name, whose: named ? 'named' : 'own' }),
    card: {
      title: messages.cardTitle({ month }),
      subtitle: paidOn ? messages.paidTo({ name, date: format.date(paidOn) }) : name,
      blocks: [...blocks, pdfBlock(id)],
      followUps: [button(messages.compareTitle(), 'hr_compare_payslips', { month: payslip.month, ...whose })],
    },
  };
}
