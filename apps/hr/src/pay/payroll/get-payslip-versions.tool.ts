import { type BlockDraft, defineTool, field, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { anyEmployeeField } from '../../people/employee-field.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as payMessages } from '../messages.js';
import { figureBlocks, pdfBlock } from '../payslip-card.js';
import {
  monthColumn,
  NEWEST_FIRST,
  type Payslip,
  payslipSchema,
  toPayslip,
  WHOLE_PAYSLIP,
} from '../payslips.js';
import { getPayslipVersionsExamples } from './get-payslip-versions.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const NAME = 'hr_get_payslip_versions';

function blocksOf(payslip: Payslip): BlockDraft[] {
  const { id, version, status } = payslip;
  return [
    note(
      messages.version({ version, status: payMessages[status]() }),
      status === 'published' ? 'info' : 'warning',
    ),
    ...figureBlocks(payslip),
    pdfBlock(id),
  ];
}

export const getPayslipVersions = defineTool({
  name: NAME,
  title: messages.versions(),
  description:
    "Every version of one person's payslip for a month, the newest first: drafts and withdrawn ones too.",
  permission: ['hr'],
  effect: 'read',
  private: true,
  atriumOnly: true,
  ...getPayslipVersionsExamples,
  input: z.object({
    employee: anyEmployeeField,
    month: field.month(payMessages.month(), 'YYYY-MM'),
  }),
  output: z.object({
    id: z.string(),
    employee: ownerSchema,
    month: z.string(),
    versions: z.array(payslipSchema),
  }),
  resolved: ({ employee }) => ({ employee: employee.id }),
  present({ employee, month, versions }) {
    const title = payMessages.cardTitle({ month: format.month(month) });
    return { text: title, card: { title, subtitle: employee.name, blocks: versions.flatMap(blocksOf) } };
  },
  async run(input, context) {
    const { month } = input;
    const employee = await findEmployee(context, { records: 'pay', tool: NAME, input });
    const rows = await context.db.payslip.findMany({
      where: { employeeId: employee.id, month: monthColumn(month) },
      orderBy: NEWEST_FIRST,
      include: WHOLE_PAYSLIP,
    });
    const versions = rows.map((row) => toPayslip(row, context.caller.locale));
    if (versions[0]) return { id: versions[0].id, employee, month, versions };
    throw refuse.noSuchPayslip({ month: format.month(month) });
  },
});
