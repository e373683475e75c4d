import { type BlockDraft, defineTool, field, type InputOf, Refusal, Tool } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { sum, toAmount } from '@atrium/money';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { employeeField } from '../people/employee-field.js';
import { ownerSchema } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { messages } from './messages.js';
import { mergeLines } from './pay-lines.js';
import { figureBlocks } from './payslip-card.js';
import { monthColumn, type Payslip, payslipSchema, publishedPayslip, publishedPayslips } from './payslips.js';
import { getPaySummaryExamples } from './get-pay-summary.examples.js';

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
type PaySummary = z.infer<typeof summarySchema>;

function blocksOf(totals: Totals): BlockDraft[] {
  const items = totals.months.map(({ month, net }) => ({
    label: format.month(month),
    value: Number(net),
    text: format.money(net, totals.currency),
  }));
  return [...figureBlocks(totals), { type: 'bars', label: messages.netByMonth(), items }];
}

const definition = defineTool({
  name: 'hr_get_pay_summary',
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

@Injectable()
export class GetPaySummaryTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<PaySummary> {
    const employee = await findEmployee(context, { records: 'pay', tool: definition.name, input });
    const year =
      input.year ??
      Number(
        (await publishedPayslip(context, employee, { tool: definition.name, input: {} })).month.slice(0, 4),
      );
    const months = { gte: monthColumn(`${year}-01`), lte: monthColumn(`${year}-12`) };
    const payslips = await publishedPayslips(context, employee, months, 12);
    const [latest, ...otherCurrencies] = [...Map.groupBy(payslips, ({ currency }) => currency)].map(
      ([currency, same]) => totalsIn(currency, same),
    );
    if (latest) return { ...latest, employee, year, otherCurrencies };
    throw new Refusal({
      code: 'payslip_not_found',
      status: 404,
      reason: messages.noneIn({ year: String(year) }),
      nextStep: messages.tryAnotherYear(),
      alternatives: [
        {
          label: messages.summaryCard({ year: String(year - 1) }),
          tool: definition.name,
          arguments: { ...input, year: year - 1 },
        },
      ],
    });
  }
}
