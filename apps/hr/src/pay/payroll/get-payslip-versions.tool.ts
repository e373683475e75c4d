import {
  type BlockDraft,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  Refusal,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as peopleMessages } from '../../people/messages.js';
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
import { payrollMessages as messages } from './messages.js';
import { getPayslipVersionsExamples } from './get-payslip-versions.examples.js';

function blocksOf(payslip: Payslip): BlockDraft[] {
  const { id, version, status } = payslip;
  return [
    {
      type: 'note',
      tone: status === 'published' ? 'info' : 'warning',
      text: messages.version({ version, status: payMessages[status]() }),
    },
    ...figureBlocks(payslip),
    pdfBlock(id),
  ];
}

const definition = defineTool({
  name: 'hr_get_payslip_versions',
  title: messages.versions(),
  description:
    "Every version of one person's payslip for a month, the newest first: drafts and withdrawn ones too.",
  permission: ['hr'],
  effect: 'read',
  private: true,
  atriumOnly: true,
  ...getPayslipVersionsExamples,
  input: z.object({
    employee: field.employee(peopleMessages.employee(), 'An email, staff number or name'),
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
});

@Injectable()
export class GetPayslipVersionsTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const { month } = input;
    const employee = await findEmployee(context, { records: 'pay', tool: definition.name, input });
    const rows = await context.db.payslip.findMany({
      where: { employeeId: employee.id, month: monthColumn(month) },
      orderBy: NEWEST_FIRST,
      include: WHOLE_PAYSLIP,
    });
    const versions = rows.map((row) => toPayslip(row, context.caller.locale));
    if (versions[0]) return { id: versions[0].id, employee, month, versions };
    throw new Refusal({
      code: 'payslip_not_found',
      status: 404,
      reason: messages.noSuchPayslip({ month: format.month(month) }),
      nextStep: messages.enterFirst(),
    });
  }
}
