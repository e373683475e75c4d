import type { Db } from '../db.js';

/** Returns how many were new, so that a file that overlaps an earlier one adds only the rest. */
export async function addPunches(db: Db, punches: { employeeId: string; at: Date }[]): Promise<number> {
  return (await db.punch.createMany({ data: punches, skipDuplicates: true })).count;
}
