import type { Directory } from '@atrium/directory';
import { format, type Message } from '@atrium/messages';
import { isoTimeOf, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { nameOf } from '../queues/queues.js';
import type { Request } from './access.js';
import { askerStatuses, messages } from './messages.js';

export const STATUSES = ['open', 'answered', 'closed'] as const;
/** Enough to tell a request by. */
const LONGEST_ABOUT = 120;

/** What lists and receipts say of a request. */
export const summarySchema = z.object({
  id: z.string(),
  number: z.number(),
  queue: z.string(),
  queueName: z.string(),
  status: z.enum(STATUSES),
  about: z.string(),
  asker: z.string(),
  assignee: z.string().nullable(),
  updatedAt: z.string(),
  dueAt: z.string().nullable(),
  overdue: z.boolean(),
});
export type Summary = z.infer<typeof summarySchema>;

export function clip(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text;
}

export const aboutOf = (text: string): string => clip(text.replaceAll(/\s+/g, ' '), LONGEST_ABOUT);

export async function summariesOf(
  { db, caller, now }: Context,
  directory: Directory,
  requests: Request[],
): Promise<Summary[]> {
  const names = await directory.names(
    db,
    requests.flatMap(({ askerId, assigneeId }) => (assigneeId ? [askerId, assigneeId] : askerId)),
  );
  return requests.map(({ id, number, queue, status, text, askerId, assigneeId, updatedAt, dueAt }) => ({
    id,
    number,
    queue: queue.id,
    queueName: nameOf(queue)(caller.locale),
    status,
    about: aboutOf(text),
    asker: names.get(askerId) ?? '',
    assignee: (assigneeId && names.get(assigneeId)) ?? null,
    updatedAt: isoTimeOf(updatedAt, caller.timeZone),
    dueAt: dueAt && isoTimeOf(dueAt, caller.timeZone),
    overdue: dueAt !== null && dueAt <= toTimeColumn(now),
  }));
}

export async function summaryOf(context: Context, directory: Directory, request: Request): Promise<Summary> {
  const [summary] = await summariesOf(context, directory, [request]);
  return summary as Summary;
}

/** A yes is to the request and to where it is, whatever the clock says by then. */
export function termsOf<Output extends Summary>(output: Output): object {
  return { ...output, updatedAt: undefined, dueAt: undefined, overdue: undefined };
}

export const momentText = (isoTime: string): Message =>
  messages.moment({ date: format.date(isoTime), time: format.time(isoTime) });

export const statusText = ({ status, overdue }: Summary): Message =>
  overdue ? messages.overdue() : askerStatuses[status]();
