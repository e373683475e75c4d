import type { Db } from '../db.js';

/** Has timed work tell the other apps about these people, who may be too many to announce while someone waits. */
export async function announceSoon(
  db: Db,
  where: { officeId: string } | { department: string },
): Promise<void> {
  await db.employee.updateMany({ where: { placements: { some: where } }, data: { announceAt: new Date(0) } });
}
