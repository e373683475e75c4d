import {
  button,
  defineTool,
  field,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  toPage,
} from '@atrium/mcp-kit';
import { format, joinSentences } from '@atrium/messages';
import { z } from 'zod';
import { messages as toolMessages } from '../../servers/messages.js';
import { ApprovalInbox, APPROVERS, orderOf, waitingSchema } from './approval-inbox.js';
import { DECIDE_APPROVALS, MOST_AT_ONCE } from './decide-approvals.tool.js';
import { fromPerson } from './from-person.js';
import { inboxTable } from './inbox-table.js';
import { listExamples } from './list-approvals.examples.js';
import { messages } from './messages.js';

export const LIST_APPROVALS = 'approvals_list';

export const listApprovals = defineTool({
  name: LIST_APPROVALS,
  title: messages.inbox(),
  description:
    "Everything that waits for the caller's decision, from all departments, the oldest first. Decide one with its decideWith tool, id and revision, or any number with approvals_decide and their refs.",
  permission: APPROVERS,
  effect: 'read',
  page: {
    group: 'team',
    order: 0,
    home: { order: 10 },
    figures: [{ of: 'total', label: messages.toDecide() }],
  },
  ...listExamples,
  input: z.object({
    employee: field.employee(messages.from(), "Only this person's requests, by name or email").optional(),
    ...pagingInput,
  }),
  output: z.object({
    approvals: z.array(waitingSchema),
    total: z.number(),
    others: z.number().describe('Those that the filter leaves out'),
    unavailable: z.array(z.string()),
    ...pagingOutput,
  }),
  inject: { inbox: ApprovalInbox },
  async run({ employee, cursor, limit }, { caller, db }, { inbox }) {
    const after = readCursor(cursor, z.string()) ?? '';
    const { waiting, unavailable } = await inbox.of(caller);
    const wanted = employee ? await fromPerson(db, waiting, employee) : waiting;
    const { rows, nextCursor } = toPage(
      wanted.filter((each) => orderOf(each) > after),
      limit,
      orderOf,
    );
    return {
      approvals: rows,
      total: wanted.length,
      others: waiting.length - wanted.length,
      unavailable,
      nextCursor,
    };
  },
  present({ approvals, total, others, unavailable, nextCursor }, { input }) {
    const outages = unavailable.map((server) => toolMessages.down({ server }));
    const count =
      input.employee && others > 0
        ? messages.waitingFrom({ total, others, name: input.employee })
        : unavailable.length > 0
          ? messages.waitingElsewhere({ total, servers: format.list(unavailable) })
          : messages.waiting({ total });
    const requests = approvals.slice(0, MOST_AT_ONCE).map(({ ref }) => ref);
    const approveAll = button(messages.approveAll({ count: requests.length }), DECIDE_APPROVALS, {
      decision: 'approve',
      requests,
    });
    return {
      text: (locale) =>
        joinSentences(
          [count, ...outages].map((sentence) => sentence(locale)),
          locale,
        ),
      card: {
        title: messages.inbox(),
        blocks: approvals.length > 0 ? [inboxTable(approvals)] : [],
        followUps: [
          ...(approvals.length > 1 ? [approveAll] : []),
          ...showMore(LIST_APPROVALS, input, nextCursor),
        ],
      },
    };
  },
});
