import { decideLeaveExamples } from './decide-leave.examples.js';
import { LeaveRequests } from './leave-requests.js';
import { leaveRequests } from './lifecycle.js';
import { messages } from './messages.js';
import { presentDecision } from './request-card.js';
import { requestSchema } from './stored-request.js';

export const decideLeave = leaveRequests.decide({
  title: messages.decideTitle(),
  description:
    "Approves or rejects one pending leave request of someone whose approver the user is. HR may decide anyone's. " +
    'Nobody decides their own.',
  ...decideLeaveExamples,
  output: requestSchema,
  resolved: ({ revision }) => ({ revision }),
  present: (request, { preview }) => presentDecision(request, preview),
  inject: { requests: LeaveRequests },
  run: ({ decision, note }, context, { request, requests }) =>
    requests.close(context, request, decision === 'approve' ? 'approved' : 'rejected', note),
});
