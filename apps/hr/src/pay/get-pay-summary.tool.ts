import { type BlockDraft, button, defineTool, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { sum, toAmount } from '@atrium/money';
import { z } from 'zod';
import { employeeField } from '../people/employee-field.js';
import { ownerSchema } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { getPaySummaryExamples } from './get-pay-summary.examples.js';
import { messages } from './messages.js';
import { mergeLines } from './pay-lines.js';
import { figureBlocks } from './payslip-card.js';
import { monthColumn, type Payslip, payslipSchema, publishedPayslip, publishedPayslips } from './payslips.js';
import { refuse } from './refusals.js';

const NAME = 'hr_get_pay_summary';

const totalsSchema = payslipSchema.pick({ currency: true, gross: true, net: true, lines: true }).extend({
  months: z.array(payslipSchema.pick({ month: true, gross: true, net: true })),
});
type Totals = z.infer<typeof totalsSchema>;

const summarySchema = totalsSchema.extend({
  employee: ownerSchema,
  year: z.number(),
  /** For someone who moved country. Currencies are never added together. */
  otherCurrencies: z.array(totalsSchema),
});

function blocksOf(totals: Totals): BlockDraft[] {
  const items = totals.months.map(({ month, net }) => ({
    label: format.month(month),
    value: Number(net),
    text: format.money(net, totals.currency),
  }));
  return [...figureBlocks(totals), { type: 'bars', label: messages.netByMonth(), items }];
}

export const getPaySummary = defineTool({
  name: NAME,
  title: messages.summaryTitle(),
  description:
    "Totals of the user's published payslips for a calendar year, or the year so far: gross, net, tax and every other line.",
  permission: 'signed-in',
  effect: 'read',
  private: true,
  ...getPaySummaryExamples,
  input: z.object({
    year: field
      .year(messages.year(), 'Leave out for the year of the latest payslip', { direction: 'past' })
      .optional(),
    employee: employeeField,
  }),
  output: summarySchema,
  resolved: ({ year, employee }, input) => ({ year, ...(input.employee && { employee: employee.id }) }),
  present(summary) {
    const all = [summary, ...summary.otherCurrencies];
    const year = String(summary.year);
    return {
      text: messages.summaryShown({ year, count: all.flatMap(({ months }) => months).length }),
      card: {
        title: messages.summaryCard({ year }),
        subtitle: summary.employee.name,
        blocks: all.flatMap(blocksOf),
      },
    };
  },
  async run(input, context) {
    const employee = await findEmployee(context, { records: 'pay', tool: NAME, input });
    const year =
      input.year ??
      Number((await publishedPayslip(context, employee, { tool: NAME, input: {} })).month.slice(0, 4));
    const months = { gte: monthColumn(`${year}-01`), lte: monthColumn(`${year}-12`) };
    const payslips = await publishedPayslips(context, employee, months, 12);
    const [latest, ...otherCurrencies] = [...Map.groupBy(payslips, ({ currency }) => currency)].map(
      ([currency, same]) => totalsIn(currency, same),
    );
    if (latest) return { ...latest, employee, year, otherCurrencies };
    throw refuse.noneIn(
      { year: String(year) },
      {
        alternatives: [
          button(messages.summaryCard({ year: String(year - 1) }), NAME, { ...input, year: year - 1 }),
        ],
      },
    );
  },
});

function totalsIn(currency: string, payslips: Payslip[]): Totals {
  return {
    currency,
    gross: toAmount(sum(payslips.map(({ gross }) => gross)), currency),
    net: toAmount(sum(payslips.map(({ net }) => net)), currency),
    lines: mergeLines(
      payslips.flatMap(({ lines }) => lines),
      currency,
    ),
    months: payslips.toReversed(),
  };
}
