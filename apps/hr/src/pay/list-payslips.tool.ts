import {
  button,
  defineTool,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  table,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { employeeField } from '../people/employee-field.js';
import { ownerSchema } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { listPayslipsExamples } from './list-payslips.examples.js';
import { messages } from './messages.js';
import { payslipSchema, publishedPayslips } from './payslips.js';

const NAME = 'hr_list_payslips';

export const listPayslips = defineTool({
  name: NAME,
  title: messages.listTitle(),
  description:
    "One person's published payslips, the latest first: the caller's, unless HR names someone else.",
  permission: 'signed-in',
  effect: 'read',
  private: true,
  atriumOnly: true,
  page: { group: 'own', order: 30 },
  ...listPayslipsExamples,
  input: z.object({ employee: employeeField, ...pagingInput }),
  output: z.object({
    employee: ownerSchema,
    payslips: z.array(payslipSchema.omit({ lines: true })),
    ...pagingOutput,
  }),
  present({ employee, payslips, nextCursor }, { input }) {
    const whose = input.employee ? { employee: employee.staffNumber } : {};
    const rows = table(
      payslips,
      [
        { label: messages.month(), cell: ({ month }) => format.month(month) },
        { label: messages.paidOn(), cell: ({ paidOn }) => (paidOn ? format.date(paidOn) : '–') },
        {
          label: messages.gross(),
          cell: ({ gross, currency }) => format.money(gross, currency),
          numeric: true,
        },
        { label: messages.net(), cell: ({ net, currency }) => format.money(net, currency), numeric: true },
      ],
      ({ month }) => [button(messages.open(), 'hr_get_payslip', { month, ...whose })],
    );
    return {
      text: payslips.length > 0 ? messages.listTitle() : messages.noneYet(),
      card: {
        title: messages.listTitle(),
        subtitle: employee.name,
        blocks: [rows],
        followUps: [
          button(messages.summaryTitle(), 'hr_get_pay_summary', whose),
          ...showMore(NAME, input, nextCursor),
        ],
      },
    };
  },
  async run(input, context) {
    const employee = await findEmployee(context, { records: 'pay', tool: NAME, input });
    const before = readCursor(input.cursor, z.iso.date().transform(toDateColumn));
    const found = await publishedPayslips(context, employee, before && { lt: before }, input.limit + 1);
    const { rows, nextCursor } = toPage(found, input.limit, ({ month }) => `${month}-01`);
    return { employee, payslips: rows, nextCursor };
  },
});
