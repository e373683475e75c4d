import { defineTool } from '@atrium/mcp-kit';
import { z } from 'zod';
import { anyEmployeeField } from '../../people/employee-field.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { leaveFields } from '../fields.js';
import { messages as leaveMessages } from '../messages.js';
import { LeaveRequests } from './leave-requests.js';
import { messages } from './messages.js';
import { plannedRequestSchema } from './plan.js';
import { recordLeaveExamples } from './record-leave.examples.js';
import { refuse } from './refusals.js';
import { plannedCard, summaryOf, termsOf } from './request-card.js';

const NAME = 'hr_record_leave';

export const recordLeave = defineTool({
  name: NAME,
  title: messages.recordTitle(),
  description:
    'Records approved leave for someone else, however long ago it began. Every other rule of a request holds.',
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...recordLeaveExamples,
  input: z.object({ employee: anyEmployeeField, ...leaveFields }),
  output: plannedRequestSchema,
  resolved: ({ employee, type }) => ({ employee: employee.id, type }),
  terms: termsOf,
  present: (request, { preview }) => ({
    text: leaveMessages.saved({ preview, what: summaryOf(request) }),
    card: plannedCard(request, preview, [[peopleMessages.employee(), request.employee.name]]),
  }),
  inject: { requests: LeaveRequests },
  async run(input, context, { requests }) {
    const employee = await findEmployee(context, { records: 'time', tool: NAME, input });
    if (employee.id === context.caller.employeeId) throw refuse.ownRequest();
    const request = await requests.create(context, employee, input);
    context.undoWith('hr_cancel_leave', { id: request.id });
    return request;
  },
});
