import { defineTool, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Decimal, toAmount } from '@atrium/money';
import { z } from 'zod';
import { monthAt } from '../common/dates.js';
import type { Context } from '../db.js';
import { employeeField } from '../people/employee-field.js';
import type { Employee } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { comparePayslipsExamples } from './compare-payslips.examples.js';
import { comparisonSchema, presentComparison } from './comparison-card.js';
import { messages } from './messages.js';
import { compareLines } from './pay-lines.js';
import { monthColumn, type Payslip, publishedPayslip, publishedPayslips } from './payslips.js';
import { refuse } from './refusals.js';

const NAME = 'hr_compare_payslips';

export const comparePayslips = defineTool({
  name: NAME,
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
  present: presentComparison,
  async run(input, context) {
    const employee = await findEmployee(context, { records: 'pay', tool: NAME, input });
    const payslipFor = (month: string | undefined): Promise<Payslip> =>
      publishedPayslip(context, employee, {
        tool: 'hr_get_payslip',
        input: { month, ...(input.employee && { employee: employee.id }) },
      });
    // "This month's pay" is the one last received, which is often for the month before.
    const isThisMonth = input.month === monthAt(context.now);
    const one = await payslipFor(isThisMonth ? undefined : input.month);
    // "Last month" is often the latest payslip itself, since this month's is not out yet.
    const other =
      input.against && input.against !== one.month
        ? await payslipFor(input.against)
        : await previousOf(context, employee, one);
    const [earlier, later] = other.month < one.month ? [other, one] : [one, other];
    const { currency } = later;
    if (earlier.currency !== currency) throw refuse.otherCurrency();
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
  },
});

async function previousOf(context: Context, employee: Employee, { month }: Payslip): Promise<Payslip> {
  const [previous] = await publishedPayslips(context, employee, { lt: monthColumn(month) }, 1);
  if (previous) return previous;
  throw refuse.nothingEarlier({ month: format.month(month) });
}
