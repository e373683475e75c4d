import { defineTool, field, type InputOf, type OutputOf, requireVersion, Tool } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { messages as payMessages } from '../messages.js';
import { checkPayslip } from './check-payslip.js';
import { payrollMessages as messages } from './messages.js';
import { savePayslips } from './save-payslips.js';
import { readLines } from './typed-lines.js';

export const SAVE_PAYSLIP = 'hr_save_payslip';

const PRIVATE = { private: true };
const linesField = field.custom('text', z.string().trim().min(1).max(25_000));

const definition = defineTool({
  name: SAVE_PAYSLIP,
  title: messages.enter(),
  description:
    "Enters or corrects one person's payslip as a draft. A published one stays as it is until the new version is published.",
  permission: ['hr'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({
    employee: field.employee(peopleMessages.employee(), 'An email, staff number or name'),
    month: field.month(payMessages.month(), 'YYYY-MM'),
    version: field.version(),
    earnings: linesField(
      messages.earnings(),
      'Each as "label: amount", with semicolons or line breaks between',
      PRIVATE,
    ),
    deductions: linesField(
      messages.deductions(),
      'In the same form, as positive amounts',
      PRIVATE,
    ).optional(),
    net: field.custom('amount', z.string().regex(/^\d{1,12}(\.\d{1,6})?$/))(
      payMessages.net(),
      'The lines must add up to it',
      PRIVATE,
    ),
    currency: field.currency(messages.currency(), "By default that of the person's office").optional(),
    paidOn: field.date(payMessages.paidOn(), 'YYYY-MM-DD').optional(),
  }),
  // No figure: the result is stored with its idempotency key.
  output: z.object({
    id: z.string(),
    employee: ownerSchema,
    month: z.string(),
    version: z.number(),
    currency: z.string(),
    lineCount: z.number(),
    outcome: z.enum(['added', 'updated', 'unchanged']),
  }),
  resolved: ({ employee, currency }) => ({ employee: employee.id, currency }),
  present({ employee: { name }, month, version, currency, lineCount, outcome }, { preview }) {
    const items = [
      { label: peopleMessages.employee(), value: name },
      { label: payMessages.month(), value: format.month(month) },
      { label: messages.currency(), value: currency },
      { label: messages.lines(), value: format.number(lineCount) },
    ];
    const corrects = version > 1 && outcome !== 'unchanged';
    return {
      text: messages.saving({ name, outcome, month: format.month(month), preview: String(preview) }),
      card: {
        title: messages.enter(),
        blocks: [
          { type: 'facts', items },
          ...(corrects ? [{ type: 'note' as const, text: payMessages.corrected({ version }) }] : []),
        ],
      },
    };
  },
});

@Injectable()
export class SavePayslipTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const { month } = input;
    // The other arguments are left out, or a list of candidates would repeat the figures.
    const lookup = { employee: input.employee, month };
    const employee = await findEmployee(context, { records: 'pay', tool: SAVE_PAYSLIP, input: lookup });
    const lines = [...readLines('earning', input.earnings), ...readLines('deduction', input.deductions)];
    const payslip = checkPayslip({ ...input, employee, lines }, context.now.toPlainDate());
    const [saved] = await savePayslips(context.db, month, [payslip]);
    if (!saved) throw new Error('A payslip was neither saved nor refused');
    requireVersion(input.version, saved.previousRevision);
    return { ...saved, employee, month, currency: payslip.currency, lineCount: lines.length };
  }
}
