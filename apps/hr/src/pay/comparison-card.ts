import { note, type Presentation, type Text } from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { Decimal, toAmount } from '@atrium/money';
import { z } from 'zod';
import { ownerSchema } from '../people/employees.js';
import { messages } from './messages.js';

const changeSchema = z.object({
  before: z.string().nullable(),
  after: z.string().nullable(),
  effect: z.string(),
});
type Change = z.infer<typeof changeSchema>;

export const comparisonSchema = z.object({
  employee: ownerSchema,
  month: z.string(),
  against: z.string(),
  currency: z.string(),
  net: changeSchema,
  lines: z.array(changeSchema.extend({ kind: z.string(), label: z.string() })),
});
type Comparison = z.infer<typeof comparisonSchema>;

function wayOf({ before, after }: Change): string {
  if (before === null) return 'new';
  if (after === null) return 'gone';
  return ['down', 'same', 'up'][new Decimal(after).comparedTo(before) + 1] ?? 'same';
}

/** The largest cause first. */
function explanation({ net, lines, currency }: Comparison): Message {
  const size = ({ effect }: Change): Decimal => new Decimal(effect).abs();
  const about = (change: Change): { way: string; amount: Message } => ({
    way: wayOf(change),
    amount: format.money(toAmount(size(change), currency), currency),
  });
  const causes = lines
    .filter((line) => !size(line).isZero())
    .toSorted((a, b) => size(b).comparedTo(size(a)))
    .map((line) => messages.lineChange({ ...about(line), label: line.label }));
  return sentences(messages.netChange(about(net)), ...causes);
}

export function presentComparison(comparison: Comparison): Presentation {
  const { employee, currency, net, lines } = comparison;
  const months = { month: format.month(comparison.month), against: format.month(comparison.against) };
  const cells = (label: Text, { before, after, effect }: Change): Text[] => [
    label,
    ...[before, after, effect].map((amount) => (amount === null ? '–' : format.money(amount, currency))),
  ];
  const figures = [months.against, months.month, messages.effect()];
  return {
    text: messages.compareShown(months),
    card: {
      title: messages.compareCard(months),
      subtitle: employee.name,
      blocks: [
        note(explanation(comparison)),
        {
          type: 'table',
          columns: [{ label: messages.item() }, ...figures.map((label) => ({ label, numeric: true }))],
          rows: [
            ...lines.map((line) => ({ cells: cells(line.label, line) })),
            { cells: cells(messages.net(), net), total: true },
          ],
        },
      ],
    },
  };
}
