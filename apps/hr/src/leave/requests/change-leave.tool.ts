import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { HALVES } from '../charge.js';
import { halfChoices, leaveFields, requestIdField, typeField } from '../fields.js';
import { messages as leaveMessages } from '../messages.js';
import { changeLeaveExamples } from './change-leave.examples.js';
import { LeaveRequests } from './leave-requests.js';
import { leaveRequests } from './lifecycle.js';
import { messages } from './messages.js';
import { plannedRequestSchema } from './plan.js';
import { plannedCard, stepButtons, summaryOf, termsOf } from './request-card.js';
import { requestSchema } from './stored-request.js';

const NAME = 'hr_change_leave';

export const changeLeave = leaveRequests.move('change', {
  name: NAME,
  title: messages.changeTitle(),
  description:
    "Moves, shortens or extends one of the user's existing leave requests, or changes its type or note. " +
    'What is left out stays. Approved leave needs approval again, unless it only gets shorter.',
  permission: 'signed-in',
  ...changeLeaveExamples,
  input: z.object({
    id: requestIdField,
    from: leaveFields.from.optional(),
    to: leaveFields.to.optional(),
    type: typeField.optional(),
    half: field
      .custom('choice', z.enum([...HALVES, 'whole']))(leaveMessages.half(), 'The part of a single day', {
        choices: [...halfChoices, { value: 'whole', label: messages.wholeDay() }],
      })
      .optional(),
    note: leaveFields.note,
  }),
  output: plannedRequestSchema.extend({ earlier: requestSchema }),
  terms: (request) => ({ ...termsOf(request), revision: request.revision }),
  present: (request, { preview }) => ({
    text: (preview ? messages.proposeChange : messages.changed)({
      summary: summaryOf(request),
      status: request.status,
    }),
    card: {
      ...plannedCard(request, preview, [[messages.before(), summaryOf(request.earlier)]]),
      followUps: stepButtons(request),
    },
  }),
  inject: { requests: LeaveRequests },
  async run(input, context, { request: locked, requests }) {
    const request = await requests.change(context, locked, input);
    const { id, from, to, type, half = 'whole', note } = request.earlier;
    // No call takes a note away.
    if (note || !request.note) context.undoWith(NAME, { id, from, to, type, half, note });
    return request;
  },
});
