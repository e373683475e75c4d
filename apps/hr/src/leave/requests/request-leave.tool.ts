import { defineTool, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { ownRecord } from '../../people/find-employee.js';
import { wishInput } from '../fields.js';
import { dayCount, messages } from '../messages.js';
import { LeaveRequests } from './leave-requests.js';
import { datesOf } from './messages.js';
import { type PlannedRequest, plannedRequestSchema } from './plan.js';
import { requestLeaveExamples } from './request-leave.examples.js';
import { plannedCard, stepButtons, termsOf } from './request-card.js';

const definition = defineTool({
  name: 'hr_request_leave',
  title: messages.requestTitle(),
  description:
    'Requests leave or reports sickness, for the user only. Give the whole period: the server leaves out ' +
    'weekends and public holidays, and checks the balance.',
  permission: 'signed-in',
  effect: 'add',
  ...requestLeaveExamples,
  input: z.object(wishInput),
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
});

@Injectable()
export class RequestLeaveTool {
  constructor(private readonly requests: LeaveRequests) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<PlannedRequest> {
    const request = await this.requests.create(context, await ownRecord(context), input);
    context.undoWith('hr_cancel_leave', { id: request.id });
    return request;
  }
}
