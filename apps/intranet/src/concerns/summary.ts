import { format, type Message } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Concern } from '../generated/prisma/client.js';
import { deadlineOf } from './deadlines.js';
import { messages } from './messages.js';

export const summarySchema = z.object({
  id: z.string(),
  status: z.enum(['new', 'acknowledged', 'answered', 'closed']),
  reportedOn: z.iso.date(),
  reporter: z.string().nullable().describe('Null if it is anonymous'),
  deadline: z
    .object({ to: z.enum(['acknowledge', 'answer']), on: z.iso.date(), late: z.boolean() })
    .nullable(),
});
export type Summary = z.infer<typeof summarySchema>;

/** Only the day is shown, since a time can tell who was at their desk. */
export function dayOf(moment: Date, { caller }: Context): string {
  return isoTimeOf(moment, caller.timeZone).slice(0, 10);
}

/** The only place where a reporter's id becomes a name. */
export function summaryOf(concern: Concern, names: Map<string, string>, context: Context): Summary {
  const { id, anonymous, reporterId, closedAt, answeredAt, acknowledgedAt } = concern;
  const deadline = deadlineOf(concern);
  return {
    id,
    status: closedAt ? 'closed' : answeredAt ? 'answered' : acknowledgedAt ? 'acknowledged' : 'new',
    reportedOn: dayOf(concern.reportedAt, context),
    reporter: anonymous ? null : (names.get(reporterId ?? '') ?? messages.erased()(context.caller.locale)),
    deadline: deadline
      ? {
          to: deadline.to,
          on: dayOf(deadline.at, context),
          late: deadline.at.getTime() <= context.now.epochMilliseconds,
        }
      : null,
  };
}

export function deadlineText({ deadline }: Summary): Message | null {
  return (
    deadline && messages.deadline({ to: deadline.to, date: format.date(deadline.on), late: deadline.late })
  );
}
