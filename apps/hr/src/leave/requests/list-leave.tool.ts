import {
  button,
  type Column,
  decisionButtons,
  defineTool,
  field,
  type FollowUpDraft,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  table,
  type Text,
  toPage,
  Workflow,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { todayOf } from '../../calendar/history.js';
import { checkOrder, isoDate } from '../../common/dates.js';
import { LeaveStatus } from '../../generated/prisma/enums.js';
import { employeeField } from '../../people/employee-field.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as leaveMessages } from '../messages.js';
import { isCancellable, leaveRequests, ownSteps, STEPS } from './lifecycle.js';
import { listLeaveExamples } from './list-leave.examples.js';
import { datesOf, messages, statusName } from './messages.js';
import { stepButtons } from './request-card.js';
import { type RequestRow, requestSchema, toRequest, WHOLE_REQUEST } from './stored-request.js';

const NAME = 'hr_list_leave';

const listedSchema = requestSchema.extend({
  /** What the caller may do with it. */
  may: z.array(z.enum(STEPS)),
  /** Of leave that has begun: the first day that its owner can still cancel. */
  cancelFrom: z.string().optional(),
});
type Listed = z.infer<typeof listedSchema>;

const noted = (summary: Text, note: string | undefined): Text =>
  note ? messages.withNote({ summary, note }) : summary;

const COLUMNS: Column<Listed>[] = [
  { label: leaveMessages.dates(), cell: (request) => datesOf(request) },
  { label: leaveMessages.type(), cell: ({ typeName, note }) => noted(typeName, note) },
  { label: messages.workingDays(), cell: ({ days }) => format.number(days), numeric: true },
  { label: messages.status(), cell: ({ status }) => statusName(status), status: ({ status }) => status },
  { label: messages.commentColumn(), cell: ({ comment }) => comment },
];

function buttons(request: Listed): FollowUpDraft[] {
  return request.may.includes('decide')
    ? decisionButtons(leaveRequests.decideWith, request)
    : stepButtons(request, request);
}

export const listLeave = defineTool({
  name: NAME,
  title: messages.listTitle(),
  description:
    "Leave requests, past and future, with ids and statuses, the latest first: the user's, or those of someone they manage.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 21 },
  ...listLeaveExamples,
  input: z.object({
    status: field
      .custom('choice', z.enum(LeaveStatus))(messages.status(), 'Only if the user asks for one status', {
        choices: Object.values(LeaveStatus).map((value) => ({ value, label: statusName(value) })),
      })
      .optional(),
    from: field.date(leaveMessages.from(), 'Only leave that ends on or after this day').optional(),
    to: field
      .date(leaveMessages.to(), 'Only leave that begins on or before this day', { endOf: 'from' })
      .optional(),
    employee: employeeField,
    ...pagingInput,
  }),
  output: z.object({ employee: ownerSchema, requests: z.array(listedSchema), ...pagingOutput }),
  present: ({ employee, requests, nextCursor }, { input }) => ({
    text: messages.listed({ count: requests.length, more: nextCursor !== null }),
    card: {
      title: messages.listTitle(),
      subtitle: employee.name,
      blocks: [table(requests, COLUMNS, buttons)],
      followUps: [
        ...showMore(NAME, input, nextCursor),
        ...(input.employee ? [] : [button(leaveMessages.requestTitle(), 'hr_request_leave')]),
      ],
    },
  }),
  inject: { workflow: Workflow },
  async run(input, context, { workflow }) {
    const { db, caller, now } = context;
    const { status, from, to, limit } = input;
    if (from && to) checkOrder(from, to);
    const employee = await findEmployee(context, { records: 'time', tool: NAME, input });
    const after = readCursor(input.cursor, z.tuple([z.iso.date().transform(toDateColumn), z.guid()]));
    const found = await db.leaveRequest.findMany({
      where: {
        status,
        employeeId: employee.id,
        lastDay: from ? { gte: toDateColumn(from) } : undefined,
        firstDay: to ? { lte: toDateColumn(to) } : undefined,
        OR: after && [{ firstDay: { lt: after[0] } }, { firstDay: after[0], id: { lt: after[1] } }],
      },
      orderBy: [{ firstDay: 'desc' }, { id: 'desc' }],
      include: WHOLE_REQUEST,
      take: limit + 1,
    });
    const { rows, nextCursor } = toPage(found, limit, ({ firstDay, id }) => [isoDate(firstDay), id]);

    const party = await workflow.partyTo(context, leaveRequests, employee.id);
    const today = todayOf(employee, now);
    const requests = rows.map((row) => ({
      ...toRequest(row, caller.locale),
      ...(party === 'owner' ? ownSteps(row, today) : { may: party ? approverSteps(row) : [] }),
    }));
    return { employee, requests, nextCursor };
  },
});

function approverSteps(row: RequestRow): Listed['may'] {
  if (row.status === 'pending') return ['decide'];
  return isCancellable(row) ? ['cancel'] : [];
}
