import type { Db } from '../db.js';
import { refuse } from './refusals.js';

/** Changes to people and their set-up take turns: two that are each sound could make a loop or a twin together. */
export async function lockOrganisation(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('hr organisation'))`;
}

export async function requireUnused(
  db: Db,
  name: string,
  where: { officeId: string } | { department: string } | { scheduleId: string },
): Promise<void> {
  if (!(await db.placement.findFirst({ where }))) return;
  throw refuse.inUse({ name });
}
