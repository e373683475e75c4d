import type { Db } from '../platform/db.js';

/** Each account's email, by id. */
export async function emailsOf(db: Db, ids: (string | null)[]): Promise<Map<string | null, string>> {
  const found = await db.account.findMany({
    where: { id: { in: ids.filter((id) => id !== null) } },
    select: { id: true, email: true },
  });
  return new Map(found.map(({ id, email }) => [id, email]));
}
