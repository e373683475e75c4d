import type { Db } from '../db.js';
import type { Account } from '../generated/prisma/client.js';

/** Finds or creates an account and adds roles to it. Someone has to run a new company, so its first is an admin. */
export async function ensureAccount(db: Db, givenEmail: string, roles: string[]): Promise<Account> {
  const email = givenEmail.toLowerCase();
  const isFirst = (await db.account.findFirst({ select: { id: true } })) === null;
  const account = await db.account.upsert({ where: { email }, create: { email }, update: {} });

  const wanted = isFirst && roles.length === 0 ? ['admin'] : roles;
  const added = [...new Set(wanted)].filter((role) => !account.grantedRoles.includes(role));
  const changes = [{ change: 'invited' }, ...added.map((role) => ({ change: 'role_granted', detail: role }))];
  await db.accountAudit.createMany({
    data: changes.map((change) => ({ ...change, accountId: account.id, source: 'cli' })),
  });
  return db.account.update({ where: { id: account.id }, data: { grantedRoles: { push: added } } });
}
