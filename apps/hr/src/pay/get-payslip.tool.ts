import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { employeeField } from '../people/employee-field.js';
import { findEmployee } from '../people/find-employee.js';
import { getPayslipExamples } from './get-payslip.examples.js';
import { messages } from './messages.js';
import { presentPayslip } from './payslip-card.js';
import { payslipSchema, publishedPayslip } from './payslips.js';

const NAME = 'hr_get_payslip';

export const getPayslip = defineTool({
  name: NAME,
  title: messages.title(),
  description:
    "Shows one month's published payslip, with its PDF: gross and net pay, tax and other deductions. Use it for " +
    "questions about the user's salary. Only HR may name someone else; managers may not.",
  permission: 'signed-in',
  effect: 'read',
  private: true,
  featured: true,
  ...getPayslipExamples,
  input: z.object({
    month: field
      .month(messages.month(), 'YYYY-MM. Leave out for the latest published.', { direction: 'past' })
      .optional(),
    employee: employeeField,
  }),
  output: payslipSchema,
  // "The latest" and a name may both come to mean another payslip.
  resolved: ({ month, employee }, input) => ({ month, ...(input.employee && { employee: employee.id }) }),
  present: (payslip, { input }) => presentPayslip(payslip, input.employee !== undefined),
  async run(input, context) {
    const call = { tool: NAME, input };
    return publishedPayslip(context, await findEmployee(context, { ...call, records: 'pay' }), call);
  },
});
