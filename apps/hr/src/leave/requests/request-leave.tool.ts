import { defineTool } from '@atrium/mcp-kit';
import { z } from 'zod';
import { ownRecord } from '../../people/find-employee.js';
import { leaveFields } from '../fields.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { LeaveRequests } from './leave-requests.js';
import { datesOf, messages } from './messages.js';
import { plannedRequestSchema } from './plan.js';
import { plannedCard, stepButtons, termsOf } from './request-card.js';
import { requestLeaveExamples } from './request-leave.examples.js';

export const requestLeave = defineTool({
  name: 'hr_request_leave',
  title: leaveMessages.requestTitle(),
  description:
    'Requests leave or reports sickness, for the user only. Give the whole period: the server leaves out ' +
    'weekends and public holidays, and checks the balance.',
  permission: 'signed-in',
  effect: 'add',
  ...requestLeaveExamples,
  input: z.object(leaveFields),
  output: plannedRequestSchema,
  resolved: ({ type }) => ({ type }),
  terms: termsOf,
  present(request, { preview }) {
    const done = request.status === 'pending' ? messages.requested : messages.recorded;
    const values = { type: request.typeName, dates: datesOf(request), days: dayCount(request.days) };
    return {
      text: (preview ? messages.proposed : done)(values),
      card: { ...plannedCard(request, preview), followUps: stepButtons(request) },
    };
  },
  inject: { requests: LeaveRequests },
  async run(input, context, { requests }) {
    const request = await requests.create(context, await ownRecord(context), input);
    context.undoWith('hr_cancel_leave', { id: request.id });
    return request;
  },
});
