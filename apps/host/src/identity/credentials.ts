import { hash, randomBytes } from 'node:crypto';
import { Database } from '@atrium/database';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import type { Credential } from '../generated/prisma/client.js';

const DAY_MS = 86_400_000;

type Terms = Pick<Credential, 'kind'> & Partial<Pick<Credential, 'name' | 'scopes'>> & { days: number };

export const PURPOSES = {
  browser: { kind: 'session', days: 30 },
  // Short, because signing in again takes one click and brings the person's groups up to date.
  oidc: { kind: 'session', days: 0.5 },
  cli: { kind: 'session', name: 'atrium invite', days: 90 },
  invitation: { kind: 'invitation', days: 7 },
} satisfies Record<string, Terms>;

export type Issued = Credential & { secret: string };

export const hashOf = (secret: string): string => hash('sha256', secret);

/** Secrets are random and mean nothing outside the host's table, so each can be revoked at once. */
@Injectable()
export class Credentials {
  constructor(private readonly database: Database<Db>) {}

  async issue(accountId: string, { days, ...terms }: Terms, db: Db = this.database.client): Promise<Issued> {
    const secret = `atr_${randomBytes(32).toString('base64url')}`;
    const expiresAt = new Date(Date.now() + days * DAY_MS);
    await db.credential.deleteMany({ where: { accountId, expiresAt: { lt: new Date() } } });
    const data = { ...terms, hash: hashOf(secret), accountId, expiresAt };
    return { ...(await db.credential.create({ data })), secret };
  }

  /** Trades an invitation for a session. Undefined if it is unknown, used or expired. */
  redeem(secret: string): Promise<Issued | undefined> {
    return this.database.transaction(async (db) => {
      const [invitation] = await db.$queryRaw<{ accountId: string }[]>`
        DELETE FROM credentials WHERE hash = ${hashOf(secret)} AND kind = 'invitation' AND expires_at > now()
        RETURNING account_id AS "accountId"`;
      return invitation && this.issue(invitation.accountId, PURPOSES.browser, db);
    });
  }

  async revoke(secret: string): Promise<void> {
    await this.database.client.credential.deleteMany({ where: { hash: hashOf(secret) } });
  }
}

/** The secret is in the fragment, which browsers send to no server and no log. */
export function invitationLink(publicUrl: string, { secret }: Issued): string {
  return `${publicUrl}/invite#${secret}`;
}
