import { type CardDraft, defineTool, field, type InputOf, Refusal, type Text, Tool } from '@atrium/mcp-kit';
import { format, joinSentences, type Message } from '@atrium/messages';
import { Decimal, toAmount } from '@atrium/money';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { employeeField } from '../people/employee-field.js';
import { type Employee, ownerSchema } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { messages } from './messages.js';
import { compareLines } from './pay-lines.js';
import { monthColumn, type Payslip, publishedPayslip, publishedPayslips } from './payslips.js';
import { comparePayslipsExamples } from './compare-payslips.examples.js';

const changeSchema = z.object({
  before: z.string().nullable(),
  after: z.string().nullable(),
  effect: z.string(),
});
type Change = z.infer<typeof changeSchema>;

const comparisonSchema = z.object({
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
  const sentences = [messages.netChange(about(net)), ...causes];
  return (locale) =>
    joinSentences(
      sentences.map((sentence) => sentence(locale)),
      locale,
    );
}

function present(comparison: Comparison): { text: Text; card: CardDraft } {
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
        { type: 'note', text: explanation(comparison) },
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

const definition = defineTool({
  name: 'hr_compare_payslips',
  title: messages.compareTitle(),
  description:
    "Explains why the user's pay differs between two months, line by line: by default the latest payslip " +
    'against the one before it.',
  permission: 'signed-in',
  effect: 'read',
  private: true,
  ...comparePayslipsExamples,
  input: z.object({
    month: field
      .month(messages.month(), 'YYYY-MM. Leave out for the latest published.', { direction: 'past' })
      .optional(),
    against: field
      .month(messages.against(), 'YYYY-MM. Leave out for the payslip before it.', { direction: 'past' })
      .optional(),
    employee: employeeField,
  }),
  output: comparisonSchema,
  resolved: ({ month, against, employee }, input) => ({
    month,
    against,
    ...(input.employee && { employee: employee.id }),
  }),
  present,
});

async function previousOf(context: Context, employee: Employee, { month }: Payslip): Promise<Payslip> {
  const [previous] = await publishedPayslips(context, employee, { lt: monthColumn(month) }, 1);
  if (previous) return previous;
  throw new Refusal({
    code: 'nothing_to_compare',
    status: 404,
    reason: messages.nothingEarlier({ month: format.month(month) }),
    nextStep: messages.openInstead(),
  });
}

@Injectable()
export class ComparePayslipsTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<Comparison> {
    const employee = await findEmployee(context, { records: 'pay', tool: definition.name, input });
    const payslipFor = (month: string | undefined): Promise<Payslip> =>
      publishedPayslip(context, employee, {
        tool: 'hr_get_payslip',
        input: { month, ...(input.employee && { employee: employee.id }) },
      });
    // "This month's pay" is the one last received, which is often for the month before.
    const isThisMonth = input.month === context.now.toPlainDate().toPlainYearMonth().toString();
    const one = await payslipFor(isThisMonth ? undefined : input.month);
    // "Last month" is often the latest payslip itself, since this month's is not out yet.
    const other =
      input.against && input.against !== one.month
        ? await payslipFor(input.against)
        : await previousOf(context, employee, one);
    const [earlier, later] = other.month < one.month ? [other, one] : [one, other];
    const { currency } = later;
    if (earlier.currency !== currency) {
      throw new Refusal({
        code: 'different_currencies',
        reason: messages.otherCurrency(),
        nextStep: messages.openInstead(),
      });
    }
    return {
      employee,
      currency,
      month: later.month,
      against: earlier.month,
      net: {
        before: earlier.net,
        after: later.net,
        effect: toAmount(new Decimal(later.net).minus(earlier.net), currency),
      },
      lines: compareLines(earlier.lines, later.lines, currency),
    };
  }
}
