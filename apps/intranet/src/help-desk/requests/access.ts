import { isUuid } from '@atrium/database';
import type { Context } from '../../db.js';
import type { HelpQueue, HelpRequest, Prisma } from '../../generated/prisma/client.js';
import { holdQueues } from '../queues/lock.js';
import { handledBy, handles } from '../queues/queues.js';
import { refuse } from './refusals.js';

export type Request = HelpRequest & { queue: HelpQueue };
/** A handler who asks is only the asker, and so sees no notes. */
export type Side = 'asker' | 'handler';

/** To anyone but its asker and its queue's handlers, a request does not exist. */
export async function findRequest(
  { db, caller }: Context,
  id: string,
): Promise<(Request & { side: Side }) | undefined> {
  const request =
    isUuid(id) && (await db.helpRequest.findUnique({ where: { id }, include: { queue: true } }));
  if (!request) return undefined;
  if (request.askerId === caller.employeeId) return { ...request, side: 'asker' };
  return handles(caller, request.queue) ? { ...request, side: 'handler' } : undefined;
}

/** For a change, which may be for one side only. */
export async function lockRequest(
  context: Context,
  id: string,
  only?: Side,
): Promise<Request & { side: Side }> {
  await holdQueues(context.db);
  if (isUuid(id)) await context.db.$executeRaw`SELECT FROM help_requests WHERE id = ${id}::uuid FOR UPDATE`;
  const request = await findRequest(context, id);
  if (!request) throw refuse.notFound();
  if (only && only !== request.side) throw only === 'asker' ? refuse.askerOnly() : refuse.ownRequest();
  return request;
}

export const notOwn = ({ caller }: Context): Prisma.HelpRequestWhereInput =>
  caller.employeeId ? { askerId: { not: caller.employeeId } } : {};

/** The requests of others that the caller handles. */
export async function toHandle(context: Context): Promise<Prisma.HelpRequestWhereInput> {
  const queues = await handledBy(context.db, context.caller);
  return { queueId: { in: queues.map(({ id }) => id) }, ...notOwn(context) };
}
