import { defineTool, field } from '@atrium/mcp-kit';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { findEmployee } from '../../people/find-employee.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { stalePeople } from './review-job.js';
import { correctStaleLeaveExamples } from './stale-leave.examples.js';

const NAME = 'hr_correct_stale_leave';

export const correctStaleLeave = defineTool({
  name: NAME,
  title: messages.correctTitle(),
  description: "Charges the leave on the page of stale leave anew: everyone's, or one person's.",
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...correctStaleLeaveExamples,
  input: z.object({ employee: field.employee(peopleMessages.employee(), 'By default everyone').optional() }),
  output: z.object({ corrected: z.number() }),
  present: ({ corrected: count }, { preview }) => ({
    text: messages.corrected({ count, preview }),
    card: { title: messages.correctTitle(), blocks: [] },
  }),
  /** It only marks them. The recalculation that follows every write does the rest. */
  async run(input, context) {
    const { db } = context;
    const one = input.employee
      ? await findEmployee(context, { records: 'time', tool: NAME, input })
      : undefined;
    const found = await stalePeople(context, one?.id);
    if (found.length === 0) throw refuse.staleFound({ count: 0 });
    const data = found.flatMap(({ employee, recharges }) =>
      recharges.map(({ request: { from, to } }) => ({
        cause: 'calendar' as const,
        employeeId: employee.id,
        since: toDateColumn(from),
        until: toDateColumn(to),
      })),
    );
    await db.leaveChange.createMany({ data });
    await db.leaveReview.deleteMany({
      where: { employeeId: { in: found.map(({ employee }) => employee.id) } },
    });
    return { corrected: data.length };
  },
});
