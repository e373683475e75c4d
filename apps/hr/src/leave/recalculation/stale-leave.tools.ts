import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  Refusal,
  showMore,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { button, table } from '../../organisation/cards.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as people } from '../../people/messages.js';
import { dayCount, messages as leave } from '../messages.js';
import { datesOf } from '../requests/messages.js';
import { messages } from './messages.js';
import { findStale, LIST_STALE_LEAVE } from './review-job.js';
import { costOf, type Found } from './stored-charges.js';
import { correctStaleLeaveExamples, listExamples } from './stale-leave.examples.js';

const correct = defineTool({
  name: 'hr_correct_stale_leave',
  title: messages.correctTitle(),
  description: "Charges the leave on the page of stale leave anew: everyone's, or one person's.",
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...correctStaleLeaveExamples,
  input: z.object({ employee: field.employee(people.employee(), 'By default everyone').optional() }),
  output: z.object({ corrected: z.number() }),
  present: ({ corrected: count }, { preview }) => ({
    text: messages.corrected({ count, preview: String(preview) }),
    card: { title: messages.correctTitle(), blocks: [] },
  }),
});

const list = defineTool({
  name: LIST_STALE_LEAVE,
  title: messages.staleLeave(),
  description:
    'Leave from before an upgrade that charges other days than its calendar, schedule and employment give.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  ...listExamples,
  page: { group: 'admin', order: 54 },
  input: z.object(pagingInput),
  output: z.object({
    total: z.number(),
    requests: z.array(
      z.object({
        id: z.string(),
        employee: ownerSchema,
        typeName: z.string(),
        from: z.string(),
        to: z.string(),
        days: z.number(),
        rightDays: z.number(),
      }),
    ),
    ...pagingOutput,
  }),
  present: ({ total, requests, nextCursor }, { input }) => ({
    text: messages.staleFound({ count: total }),
    card: {
      title: messages.staleLeave(),
      blocks: [
        { type: 'note', text: messages.staleFound({ count: total }) },
        ...(total === 0
          ? []
          : [
              table(
                requests,
                [
                  { label: people.employee(), cell: ({ employee }) => employee.name },
                  { label: leave.type(), cell: ({ typeName }) => typeName },
                  { label: leave.dates(), cell: datesOf },
                  { label: messages.charged(), cell: ({ days }) => dayCount(days), numeric: true },
                  { label: messages.shouldBe(), cell: ({ rightDays }) => dayCount(rightDays), numeric: true },
                ],
                ({ employee }) => [
                  button(messages.correct(), correct.name, { employee: employee.staffNumber }),
                ],
              ),
            ]),
      ],
      followUps: [
        ...(total > 0 ? [button(messages.correctAll(), correct.name)] : []),
        ...showMore(LIST_STALE_LEAVE, input, nextCursor),
      ],
    },
  }),
});

async function stalePeople({ db, now }: Context, employeeId?: string): Promise<Found[]> {
  const rows = await db.leaveReview.findMany({ where: { employeeId }, orderBy: { employeeId: 'asc' } });
  const found = await findStale(
    db,
    rows.map((row) => row.employeeId),
    now,
  );
  return found.toSorted((a, b) => a.employee.name.localeCompare(b.employee.name));
}

@Injectable()
export class StaleLeaveTools {
  @Tool(list)
  async list(input: InputOf<typeof list>, context: Context): Promise<OutputOf<typeof list>> {
    const all = (await stalePeople(context)).flatMap(({ employee, recharges }) =>
      recharges.map((recharge) => {
        const { id, type, from, to } = recharge.request;
        return {
          id,
          employee,
          typeName: type.name(context.caller.locale),
          from: from.toString(),
          to: to.toString(),
          days: costOf(recharge.request),
          rightDays: costOf(recharge),
        };
      }),
    );
    const window = tableWindow({ ...input, sort: 'name' });
    const { rows, nextCursor } = toTablePage(all.slice(window.skip), window);
    return { total: all.length, requests: rows, nextCursor };
  }

  /** It only marks them. The recalculation that follows every write does the rest. */
  @Tool(correct)
  async correct(input: InputOf<typeof correct>, context: Context): Promise<OutputOf<typeof correct>> {
    const { db } = context;
    const one = input.employee
      ? await findEmployee(context, { records: 'time', tool: correct.name, input })
      : undefined;
    const found = await stalePeople(context, one?.id);
    if (found.length === 0) {
      throw new Refusal({
        code: 'nothing_to_correct',
        reason: messages.staleFound({ count: 0 }),
        nextStep: people.nothingToDo(),
      });
    }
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
  }
}
