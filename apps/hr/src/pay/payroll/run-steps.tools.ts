import {
  type CardDraft,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  type Text,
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
import { payrollMessages as messages } from './messages.js';
import { PayrollRuns } from './payroll-runs.js';
import {
  discardPayslipsExamples,
  publishPayslipsExamples,
  withdrawPayslipsExamples,
} from './run-steps.examples.js';

const input = z.object({
  month: field.month(payMessages.month(), 'YYYY-MM', { direction: 'past' }),
  employee: field
    .employee(peopleMessages.employee(), "Only this person's. Leave out for everyone's.")
    .optional(),
});
const doneSchema = z.object({ month: z.string(), employee: ownerSchema.optional(), digest: z.string() });
type Done = z.infer<typeof doneSchema>;
type Step = 'publish' | 'withdraw' | 'discard';

const resolved = ({ employee }: Done): { employee?: string } => (employee ? { employee: employee.id } : {});

function present(
  step: Step,
  { month, employee }: Done,
  count: number,
  preview: boolean,
): { text: Text; card: CardDraft } {
  const items = [
    { label: payMessages.month(), value: format.month(month) },
    ...(employee ? [{ label: peopleMessages.employee(), value: employee.name }] : []),
    { label: messages.payslips(), value: format.number(count) },
  ];
  return {
    text: messages[`${step}ing`]({ count, month: format.month(month), preview: String(preview) }),
    card: { title: messages[step](), blocks: [{ type: 'facts', items }] },
  };
}

const publish = defineTool({
  name: 'hr_publish_payslips',
  title: messages.publish(),
  description: "Publishes a month's draft payslips, so that each person sees their own and is notified.",
  permission: ['hr'],
  effect: 'change',
  ...publishPayslipsExamples,
  input,
  output: doneSchema.extend({ published: z.number() }),
  resolved,
  present: (done, { preview }) => present('publish', done, done.published, preview),
});

const withdraw = defineTool({
  name: 'hr_withdraw_payslips',
  title: messages.withdraw(),
  description: "Hides a month's published payslips again, and turns them back into drafts.",
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...withdrawPayslipsExamples,
  input,
  output: doneSchema.extend({ withdrawn: z.number() }),
  resolved,
  present: (done, { preview }) => present('withdraw', done, done.withdrawn, preview),
});

const discard = defineTool({
  name: 'hr_discard_payslips',
  title: messages.discard(),
  description: "Deletes a month's draft payslips. Those that were ever published stay.",
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...discardPayslipsExamples,
  input,
  output: doneSchema.extend({ discarded: z.number() }),
  resolved,
  present: (done, { preview }) => present('discard', done, done.discarded, preview),
});

@Injectable()
export class RunStepTools {
  constructor(private readonly runs: PayrollRuns) {}

  @Tool(publish)
  async publish(given: InputOf<typeof publish>, context: Context): Promise<OutputOf<typeof publish>> {
    const done = await this.take('publish', given, context);
    return { ...done, published: done.count };
  }

  @Tool(withdraw)
  async withdraw(given: InputOf<typeof withdraw>, context: Context): Promise<OutputOf<typeof withdraw>> {
    const done = await this.take('withdraw', given, context);
    return { ...done, withdrawn: done.count };
  }

  @Tool(discard)
  async discard(given: InputOf<typeof discard>, context: Context): Promise<OutputOf<typeof discard>> {
    const done = await this.take('discard', given, context);
    return { ...done, discarded: done.count };
  }

  private async take(
    step: Step,
    given: z.infer<typeof input>,
    context: Context,
  ): Promise<Done & { count: number }> {
    const { month } = given;
    const employee = given.employee
      ? await findEmployee(context, { records: 'pay', tool: `hr_${step}_payslips`, input: given })
      : undefined;
    return { month, employee, ...(await this.runs[step](context, { month, employeeId: employee?.id })) };
  }
}
