import type { Database } from '@atrium/database';
import type { Account } from '../generated/prisma/client.js';
import type { Db } from '../platform/db.js';
import { Credentials, PURPOSES } from './credentials.js';
import { ensureAccount } from './ensure-account.js';

export interface OperatorsInvitation {
  email: string;
  roles: string[];
  purpose: 'cli' | 'invitation';
  at: Date;
}

/** What `atrium invite` does. Whoever runs it holds the database, so it needs nobody's approval. */
export async function inviteByOperator(
  database: Database<Db>,
  { email, roles, purpose, at }: OperatorsInvitation,
): Promise<{ account: Account; issued: Awaited<ReturnType<Credentials['issue']>> }> {
  const account = await database.transaction(async (db) => {
    const { id } = await ensureAccount(db, email, roles, { source: 'cli', at });
    return db.account.update({ where: { id }, data: { emailInDoubt: false } });
  });
  return { account, issued: await new Credentials(database).issue(account.id, PURPOSES[purpose]) };
}
