import { facts, field, type Presentation, table } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { requestIdField } from '../fields.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import type { Cancellation } from './cancel-days.js';
import { cancelLeaveExamples } from './cancel-leave.examples.js';
import { LeaveRequests } from './leave-requests.js';
import { leaveRequests } from './lifecycle.js';
import { datesOf, messages, statusName } from './messages.js';
import { presentDecision, stepButtons, summaryOf } from './request-card.js';
import { requestSchema } from './stored-request.js';

/** The request as it now stands: cancelled, or with the first days that stay. */
const output = requestSchema.extend({
  cancelled: requestSchema.pick({ from: true, to: true, days: true }),
  /** None, one, or the two on either side of the cancelled days. */
  remaining: z.array(requestSchema),
  own: z.boolean(),
});

function presentPart(result: z.infer<typeof output>, preview: boolean): Presentation {
  const { employee, typeName, cancelled, remaining, own } = result;
  const values = {
    preview,
    name: employee.name,
    summary: summaryOf({ ...result, ...cancelled }),
    rest: format.list(remaining.map(datesOf)),
  };
  const details = facts([
    [peopleMessages.employee(), employee.name],
    [leaveMessages.type(), typeName],
    [messages.daysCancelled(values), datesOf(cancelled)],
    [messages.workingDays(), dayCount(cancelled.days)],
  ]);
  const rest = table(
    remaining,
    [
      { label: messages.stays(), cell: (request) => datesOf(request) },
      { label: messages.workingDays(), cell: ({ days }) => dayCount(days) },
      { label: messages.status(), cell: ({ status }) => statusName(status), status: ({ status }) => status },
    ],
    own && !preview ? (request) => stepButtons(request) : undefined,
  );
  return {
    text: messages.partCancelled(values),
    card: { title: leaveMessages.requestCard(), blocks: [details, rest] },
  };
}

export const cancelLeave = leaveRequests.move('cancel', {
  name: 'hr_cancel_leave',
  title: messages.cancelTitle(),
  description:
    'Cancels a pending or approved leave request and gives its days back. With from and to, only those days ' +
    'are cancelled, and the rest keep their approval. Leave that has already been taken ' +
    "can be cancelled only by the person's approver or HR.",
  permission: 'signed-in',
  ...cancelLeaveExamples,
  input: z.object({
    id: requestIdField,
    from: field
      .date(leaveMessages.from(), 'To cancel only some days: the first of them', {
        direction: 'future',
        narrows: true,
      })
      .optional(),
    to: field
      .date(leaveMessages.to(), 'The last day to cancel; by default the same as from', {
        direction: 'future',
        endOf: 'from',
        narrows: true,
      })
      .optional(),
  }),
  output,
  // The second half of a split request gets its id anew in each run.
  terms: (result) => ({ ...result, remaining: result.remaining.map((each) => ({ ...each, id: undefined })) }),
  present: (result, { preview }) =>
    result.remaining.length > 0 ? presentPart(result, preview) : presentDecision(result, preview),
  inject: { requests: LeaveRequests },
  async run({ from, to }, context, { request, party, requests }) {
    const cancellation = await requests.cancel(context, request, { from, to });
    const { cancelled, remaining } = cancellation;
    const own = party === 'owner';
    if (own) offerUndo(context, cancellation);
    return { ...(remaining[0] ?? cancelled), cancelled, remaining, own };
  },
});

/** Approved days that were given back are asked for anew, so that those which stayed keep their approval. */
function offerUndo(context: Context, { earlier, cancelled, remaining }: Cancellation): void {
  const growsBack = remaining.length === 1 && earlier.status === 'pending';
  const { id, from, to, type, half, note } = growsBack ? earlier : cancelled;
  if (growsBack) context.undoWith('hr_change_leave', { id, from, to });
  else context.undoWith('hr_request_leave', { from, to, type, half, note });
}
