import {
  defineTool,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  Tool,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { employeeField } from '../people/employee-field.js';
import { ownerSchema } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { messages } from './messages.js';
import { payslipSchema, publishedPayslips } from './payslips.js';
import { listPayslipsExamples } from './list-payslips.examples.js';

const NAME = 'hr_list_payslips';

const definition = defineTool({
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
    const columns = [
      { label: messages.month() },
      { label: messages.paidOn() },
      { label: messages.gross(), numeric: true },
      { label: messages.net(), numeric: true },
    ];
    const rows = payslips.map(({ month, paidOn, gross, net, currency }) => ({
      cells: [
        format.month(month),
        paidOn ? format.date(paidOn) : '–',
        format.money(gross, currency),
        format.money(net, currency),
      ],
      followUps: [{ label: messages.open(), tool: 'hr_get_payslip', arguments: { month, ...whose } }],
    }));
    return {
      text: rows.length > 0 ? messages.listTitle() : messages.noneYet(),
      card: {
        title: messages.listTitle(),
        subtitle: employee.name,
        blocks: [{ type: 'table', columns, rows }],
        followUps: [
          { label: messages.summaryTitle(), tool: 'hr_get_pay_summary', arguments: whose },
          ...showMore(NAME, input, nextCursor),
        ],
      },
    };
  },
});

@Injectable()
export class ListPayslipsTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const employee = await findEmployee(context, { records: 'pay', tool: NAME, input });
    const before = readCursor(input.cursor, z.iso.date().transform(toDateColumn));
    const found = await publishedPayslips(context, employee, before && { lt: before }, input.limit + 1);
    const { rows, nextCursor } = toPage(found, input.limit, ({ month }) => `${month}-01`);
    return { employee, payslips: rows, nextCursor };
  }
}
