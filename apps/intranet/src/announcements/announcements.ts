import { type Caller, hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { field, type ListQuery } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { DAY_MS, type Temporal } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Announcement, Prisma } from '../generated/prisma/client.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const moment = (time: string): Message =>
  messages.at({ date: format.date(time), time: format.time(time) });

export const statusSchema = z.enum(['scheduled', 'held', 'sent', 'cancelled', 'retracted', 'unsent']);

export const sentInput = z.object({
  id: field.record(messages.announcement(), 'Its id', { listedBy: 'intranet_list_sent_announcements' }),
});

/** HR has everyone's, and a manager their own. */
export const sentBy = (caller: Caller): { subject?: string } =>
  hasRole(caller, 'hr') ? {} : { subject: caller.subject };

/** To anyone but its author and HR it does not exist. */
export async function findSent({ db, caller }: Context, id: string): Promise<Announcement> {
  const found = isUuid(id) && (await db.announcement.findFirst({ where: { id, ...sentBy(caller) } }));
  if (found) return found;
  throw refuse.announcementNotFound();
}

/** Undefined if a reminder may go out now. */
export function nextReminderAt({ remindedAt }: Announcement, now: Temporal.ZonedDateTime): Date | undefined {
  const next = remindedAt && remindedAt.getTime() + DAY_MS;
  return next && next > now.epochMilliseconds ? new Date(next) : undefined;
}

/** One page of the announcements that match `where` and the search. */
export function announcementQuery(
  where: Prisma.AnnouncementWhereInput,
  { search, matches, direction, skip, take }: ListQuery,
): Pick<Prisma.AnnouncementFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'> {
  return {
    where: { ...where, OR: search ? [{ title: matches }, { body: matches }] : undefined },
    orderBy: [{ sendAt: direction }, { id: 'asc' }],
    skip,
    take,
  };
}

const MOVES = {
  cancelled: { from: ['scheduled', 'held'], otherwise: refuse.notScheduled },
  sent: { from: ['held'], otherwise: refuse.notHeld },
  retracted: { from: ['sent'], otherwise: refuse.notSent },
};

/** The statement that changes the status also checks it, so of two changes at once only one is made. */
export async function changeStatus(
  context: Context,
  id: string,
  data: { status: keyof typeof MOVES; sendAt?: Date },
): Promise<Announcement> {
  const found = await findSent(context, id);
  const { from, otherwise } = MOVES[data.status];
  const { count } = await context.db.announcement.updateMany({ where: { id, status: { in: from } }, data });
  if (count === 0) throw otherwise({ title: found.title });
  return found;
}
