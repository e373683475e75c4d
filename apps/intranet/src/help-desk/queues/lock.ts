import type { Db } from '../../db.js';

/** For a change to the queues. */
export async function lockQueues(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('intranet.queues'))`;
}

/**
 * For a change to a request, before anything else is read or locked. Its queue is then not removed meanwhile, and its
 * words reach no handler who has just been taken off.
 */
export async function holdQueues(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext('intranet.queues'))`;
}
