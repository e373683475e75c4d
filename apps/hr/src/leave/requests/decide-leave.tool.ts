import { decisionInput, defineTool, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { LeaveDecisions } from './leave-decisions.js';
import { DECIDE_LEAVE } from './leave-news.js';
import { requestMessages } from './messages.js';
import { presentVerdict } from './request-card.js';
import { type LeaveRequest, requestSchema } from './stored-request.js';
import { decideLeaveExamples } from './decide-leave.examples.js';

const definition = defineTool({
  name: DECIDE_LEAVE,
  title: requestMessages.decideTitle(),
  description:
    "Approves or rejects one pending leave request of someone whose approver the user is. HR may decide anyone's. " +
    'Nobody decides their own.',
  permission: ['manager', 'delegate', 'hr'],
  effect: 'change',
  ...decideLeaveExamples,
  input: z.object(decisionInput),
  output: requestSchema,
  resolved: ({ revision }) => ({ revision }),
  present: (request, { preview }) => presentVerdict(request, preview),
});

@Injectable()
export class DecideLeaveTool {
  constructor(private readonly decisions: LeaveDecisions) {}

  @Tool(definition)
  run(input: InputOf<typeof definition>, context: Context): Promise<LeaveRequest> {
    return this.decisions.decide(context, input);
  }
}
