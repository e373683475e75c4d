import {
  decisionButtons,
  defineTool,
  field,
  type FollowUpDraft,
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
import type { Context } from '../../db.js';
import { LeaveStatus } from '../../generated/prisma/enums.js';
import { employeeField } from '../../people/employee-field.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { todayOf } from '../../people/history.js';
import { messages } from '../messages.js';
import { checkOrder } from '../../organisation/checks.js';
import { LeaveDecisions } from './leave-decisions.js';
import { DECIDE_LEAVE } from './leave-news.js';
import { mayBecome, ownSteps, STEPS } from './lifecycle.js';
import { datesOf, requestMessages, statusName } from './messages.js';
import { stepButtons } from './request-card.js';
import { isoDate, type RequestRow, requestSchema, toRequest, WHOLE_REQUEST } from './stored-request.js';
import { listLeaveExamples } from './list-leave.examples.js';

const NAME = 'hr_list_leave';

const listedSchema = requestSchema.extend({
  /** What the caller may do with it. */
  may: z.array(z.enum(STEPS)),
  /** Of leave that has begun: the first day that its owner can still cancel. */
  cancelFrom: z.string().optional(),
});
type Listed = z.infer<typeof listedSchema>;

function buttons(request: Listed): FollowUpDraft[] {
  return request.may.includes('decide')
    ? decisionButtons(DECIDE_LEAVE, request)
    : stepButtons(request, request);
}

const definition = defineTool({
  name: NAME,
  title: requestMessages.listTitle(),
  description:
    "Leave requests, past and future, with ids and statuses, the latest first: the user's, or those of someone they manage.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 21 },
  ...listLeaveExamples,
  input: z.object({
    status: field
      .custom('choice', z.enum(LeaveStatus))(
        requestMessages.status(),
        'Only if the user asks for one status',
        {
          choices: Object.values(LeaveStatus).map((value) => ({ value, label: statusName(value) })),
        },
      )
      .optional(),
    from: field.date(messages.from(), 'Only leave that ends on or after this day').optional(),
    to: field
      .date(messages.to(), 'Only leave that begins on or before this day', { endOf: 'from' })
      .optional(),
    employee: employeeField,
    ...pagingInput,
  }),
  output: z.object({ employee: ownerSchema, requests: z.array(listedSchema), ...pagingOutput }),
  present: ({ employee, requests, nextCursor }, { input }) => ({
    text: requestMessages.listed({ count: requests.length, more: String(nextCursor !== null) }),
    card: {
      title: requestMessages.listTitle(),
      subtitle: employee.name,
      blocks: [
        {
          type: 'table',
          columns: [
            { label: messages.dates() },
            { label: messages.type() },
            { label: messages.workingDays(), numeric: true },
            { label: requestMessages.status() },
          ],
          rows: requests.map((request) => {
            const { typeName, days, status, comment } = request;
            const state = statusName(status);
            return {
              cells: [
                datesOf(request),
                request.note ? requestMessages.withNote({ summary: typeName, note: request.note }) : typeName,
                format.number(days),
                comment ? requestMessages.withNote({ summary: state, note: comment }) : state,
              ],
              followUps: buttons(request),
            };
          }),
        },
      ],
      followUps: [
        ...showMore(NAME, input, nextCursor),
        ...(input.employee
          ? []
          : [{ label: messages.requestTitle(), tool: 'hr_request_leave', arguments: {} }]),
      ],
    },
  }),
});

function approverSteps({ status }: RequestRow): Listed['may'] {
  if (status === 'pending') return ['decide'];
  return mayBecome(status, 'cancelled') ? ['cancel'] : [];
}

@Injectable()
export class ListLeaveTool {
  constructor(private readonly decisions: LeaveDecisions) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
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

    const isOwn = employee.id === caller.employeeId;
    const decides = !isOwn && (await this.decisions.mayDecideFor(context, employee));
    const today = todayOf(employee, now);
    const requests = rows.map((row) => ({
      ...toRequest(row, caller.locale),
      ...(isOwn ? ownSteps(row, today) : { may: decides ? approverSteps(row) : [] }),
    }));
    return { employee, requests, nextCursor };
  }
}
