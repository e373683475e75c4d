import {
  button,
  compact,
  defineTool,
  facts,
  field,
  type FollowUpDraft,
  type ToolDefinition,
  type ToolExamples,
  type ToolProvider,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { messages as payMessages } from '../messages.js';
import { messages } from './messages.js';
import { PayrollRuns } from './payroll-runs.js';
import {
  discardPayslipsExamples,
  publishPayslipsExamples,
  withdrawPayslipsExamples,
} from './run-steps.examples.js';

export function runButtons({
  month,
  drafts,
  published,
}: {
  month: string;
  drafts: number;
  published: number;
}): FollowUpDraft[] {
  return compact([
    drafts > 0 && button(messages.publish(), 'hr_publish_payslips', { month }),
    drafts > 0 && button(messages.discard(), 'hr_discard_payslips', { month }),
    published > 0 && button(messages.withdraw(), 'hr_withdraw_payslips', { month }),
  ]);
}

const doneSchema = z.object({ month: z.string(), employee: ownerSchema.optional(), digest: z.string() });

/** The name under which each step's result gives its number of payslips. */
const COUNTED_AS = { publish: 'published', withdraw: 'withdrawn', discard: 'discarded' } as const;

function defineStep(
  step: keyof typeof COUNTED_AS,
  tool: Pick<ToolDefinition, 'name' | 'description' | 'atriumOnly'> & ToolExamples,
): ToolProvider {
  const counted = COUNTED_AS[step];
  return defineTool({
    ...tool,
    title: messages[step](),
    permission: ['hr'],
    effect: 'change',
    input: z.object({
      month: field.month(payMessages.month(), 'YYYY-MM', { direction: 'past' }),
      employee: field
        .employee(peopleMessages.employee(), "Only this person's. Leave out for everyone's.")
        .optional(),
    }),
    output: doneSchema.extend({ [counted]: z.number() } as Record<typeof counted, z.ZodNumber>),
    resolved: ({ employee }) => (employee ? { employee: employee.id } : {}),
    present({ month, employee, [counted]: count }, { preview }) {
      const details = facts([
        [payMessages.month(), format.month(month)],
        [peopleMessages.employee(), employee?.name],
        [messages.payslips(), format.number(count)],
      ]);
      return {
        text: messages[`${step}ing`]({ count, month: format.month(month), preview }),
        card: { title: messages[step](), blocks: [details] },
      };
    },
    inject: { runs: PayrollRuns },
    async run(input, context, { runs }) {
      const { month } = input;
      const employee = input.employee
        ? await findEmployee(context, { records: 'pay', tool: tool.name, input })
        : undefined;
      const { count, digest } = await runs[step](context, { month, employeeId: employee?.id });
      // The output's schema keeps only this step's own.
      return { month, employee, digest, published: count, withdrawn: count, discarded: count };
    },
  });
}

export const publishPayslips = defineStep('publish', {
  name: 'hr_publish_payslips',
  description: "Publishes a month's draft payslips, so that each person sees their own and is notified.",
  ...publishPayslipsExamples,
});

export const withdrawPayslips = defineStep('withdraw', {
  name: 'hr_withdraw_payslips',
  description: "Hides a month's published payslips again, and turns them back into drafts.",
  atriumOnly: true,
  ...withdrawPayslipsExamples,
});

export const discardPayslips = defineStep('discard', {
  name: 'hr_discard_payslips',
  description: "Deletes a month's draft payslips. Those that were ever published stay.",
  atriumOnly: true,
  ...discardPayslipsExamples,
});
