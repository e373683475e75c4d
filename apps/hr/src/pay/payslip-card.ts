import type { BlockDraft, CardDraft, Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Decimal, toAmount } from '@atrium/money';
import { messages } from './messages.js';
import type { Payslip } from './payslips.js';

export function presentPayslip(payslip: Payslip, named: boolean): { text: Text; card: CardDraft } {
  const { employee, currency, gross, net, lines, paidOn } = payslip;
  const { name } = employee;
  const month = format.month(payslip.month);
  const money = (amount: string): Message => format.money(amount, currency);
  const rows = (kind: string, sign: number): { cells: Text[] }[] =>
    lines
      .filter((line) => line.kind === kind)
      .map(({ label, amount }) => ({
        cells: [label, money(toAmount(new Decimal(amount).times(sign), currency))],
      }));

  const blocks: BlockDraft[] = [
    {
      type: 'facts',
      layout: 'figures',
      items: [
        { label: messages.net(), value: money(net) },
        { label: messages.gross(), value: money(gross) },
      ],
    },
    {
      type: 'table',
      columns: [{ label: messages.item() }, { label: messages.amount(), numeric: true }],
      rows: [
        ...rows('earning', 1),
        { cells: [messages.gross(), money(gross)], total: true },
        ...rows('deduction', -1),
        { cells: [messages.net(), money(net)], total: true },
      ],
    },
  ];
  if (payslip.version > 1) blocks.push({ type: 'note', tone: 'info', text: messages.corrected() });

  return {
    // Text is what gets quoted and previewed in notifications, so the figures stay on the card.
    text: messages.shown({ month, name, whose: named ? 'named' : 'own' }),
    card: {
      title: messages.cardTitle({ month }),
      subtitle: paidOn ? messages.paidTo({ name, date: format.date(paidOn) }) : name,
      blocks,
    },
  };
}
