import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { HALVES } from '../charge.js';
import { halfChoices, requestIdField, typeField, wishInput } from '../fields.js';
import { messages } from '../messages.js';
import { LeaveRequests } from './leave-requests.js';
import { requestMessages } from './messages.js';
import { plannedRequestSchema } from './plan.js';
import { plannedCard, stepButtons, summaryOf, termsOf } from './request-card.js';
import { requestSchema } from './stored-request.js';
import { changeLeaveExamples } from './change-leave.examples.js';

const definition = defineTool({
  name: 'hr_change_leave',
  title: requestMessages.changeTitle(),
  description:
    "Moves, shortens or extends one of the user's existing leave requests, or changes its type or note. " +
    'What is left out stays. Approved leave needs approval again, unless it only gets shorter.',
  permission: 'signed-in',
  effect: 'change',
  ...changeLeaveExamples,
  input: z.object({
    id: requestIdField,
    from: wishInput.from.optional(),
    to: wishInput.to.optional(),
    type: typeField.optional(),
    half: field
      .custom('choice', z.enum([...HALVES, 'whole']))(messages.half(), 'The part of a single day', {
        choices: [...halfChoices, { value: 'whole', label: requestMessages.wholeDay() }],
      })
      .optional(),
    note: wishInput.note,
  }),
  output: plannedRequestSchema.extend({ earlier: requestSchema }),
  terms: (request) => ({ ...termsOf(request), revision: request.revision }),
  present: (request, { preview }) => ({
    text: (preview ? requestMessages.proposeChange : requestMessages.changed)({
      summary: summaryOf(request),
      status: request.status,
    }),
    card: {
      ...plannedCard(request, preview, [
        { label: requestMessages.before(), value: summaryOf(request.earlier) },
      ]),
      followUps: stepButtons(request),
    },
  }),
});

@Injectable()
export class ChangeLeaveTool {
  constructor(private readonly requests: LeaveRequests) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const request = await this.requests.change(context, input);
    const { id, from, to, type, half = 'whole', note } = request.earlier;
    // No call takes a note away.
    if (note || !request.note) context.undoWith(definition.name, { id, from, to, type, half, note });
    return request;
  }
}
