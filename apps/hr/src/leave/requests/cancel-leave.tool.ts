import {
  type CardDraft,
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  type Text,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { requestIdField } from '../fields.js';
import { dayCount, messages } from '../messages.js';
import type { Cancellation } from './cancel-days.js';
import { LeaveDecisions } from './leave-decisions.js';
import { cancelLeaveExamples } from './cancel-leave.examples.js';
import { datesOf, requestMessages, statusName } from './messages.js';
import { presentVerdict, stepButtons, summaryOf } from './request-card.js';
import { requestSchema } from './stored-request.js';

/** The request as it now stands: cancelled, or with the first days that stay. */
const output = requestSchema.extend({
  cancelled: requestSchema.pick({ from: true, to: true, days: true }),
  /** None, one, or the two on either side of the cancelled days. */
  remaining: z.array(requestSchema),
  own: z.boolean(),
});

function presentPart(result: z.infer<typeof output>, preview: boolean): { text: Text; card: CardDraft } {
  const { employee, typeName, cancelled, remaining, own } = result;
  const values = {
    preview: String(preview),
    name: employee.name,
    summary: summaryOf({ ...result, ...cancelled }),
    rest: format.list(remaining.map(datesOf)),
  };
  const items = [
    { label: peopleMessages.employee(), value: employee.name },
    { label: messages.type(), value: typeName },
    { label: requestMessages.daysCancelled(values), value: datesOf(cancelled) },
    { label: messages.workingDays(), value: dayCount(cancelled.days) },
  ];
  const rows = remaining.map((request) => ({
    cells: [datesOf(request), dayCount(request.days), statusName(request.status)],
    followUps: own && !preview ? stepButtons(request) : undefined,
  }));
  const columns = [requestMessages.stays(), messages.workingDays(), requestMessages.status()];
  return {
    text: requestMessages.partCancelled(values),
    card: {
      title: messages.requestCard(),
      blocks: [
        { type: 'facts', items },
        { type: 'table', columns: columns.map((label) => ({ label })), rows },
      ],
    },
  };
}

const definition = defineTool({
  name: 'hr_cancel_leave',
  title: requestMessages.cancelTitle(),
  description:
    'Cancels a pending or approved leave request and gives its days back. With from and to, only those days ' +
    'are cancelled, and the rest keep their approval. Leave that has already been taken ' +
    "can be cancelled only by the person's approver or HR.",
  permission: 'signed-in',
  effect: 'change',
  ...cancelLeaveExamples,
  input: z.object({
    id: requestIdField,
    from: field
      .date(messages.from(), 'To cancel only some days: the first of them', {
        direction: 'future',
        narrows: true,
      })
      .optional(),
    to: field
      .date(messages.to(), 'The last day to cancel; by default the same as from', {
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
    result.remaining.length > 0 ? presentPart(result, preview) : presentVerdict(result, preview),
});

/** Approved days that were given back are asked for anew, so that those which stayed keep their approval. */
function offerUndo(context: Context, { earlier, cancelled, remaining }: Cancellation): void {
  const growsBack = remaining.length === 1 && earlier.status === 'pending';
  const { id, from, to, type, half, note } = growsBack ? earlier : cancelled;
  if (growsBack) context.undoWith('hr_change_leave', { id, from, to });
  else context.undoWith('hr_request_leave', { from, to, type, half, note });
}

@Injectable()
export class CancelLeaveTool {
  constructor(private readonly decisions: LeaveDecisions) {}

  @Tool(definition)
  async run(
    { id, ...range }: InputOf<typeof definition>,
    context: Context,
  ): Promise<OutputOf<typeof definition>> {
    const cancellation = await this.decisions.cancel(context, id, range);
    const { cancelled, remaining } = cancellation;
    const own = cancelled.employee.id === context.caller.employeeId;
    if (own) offerUndo(context, cancellation);
    return { ...(remaining[0] ?? cancelled), cancelled, remaining, own };
  }
}
