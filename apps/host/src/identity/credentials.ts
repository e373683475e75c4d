import { hash, randomBytes } from 'node:crypto';
import { Database } from '@atrium/database';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';

const DAY_MS = 86_400_000;

const PURPOSES = {
  browser: { kind: 'session', days: 30 },
  cli: { kind: 'session', days: 90 },
  invitation: { kind: 'invitation', days: 7 },
} as const;

export const hashOf = (secret: string): string => hash('sha256', secret);

/** Secrets are random and mean nothing outside the host's table, so each can be revoked at once. */
@Injectable()
export class Credentials {
  constructor(private readonly database: Database<Db>) {}

  async issue(
    accountId: string,
    purpose: keyof typeof PURPOSES,
    db: Db = this.database.client,
  ): Promise<string> {
    const { kind, days } = PURPOSES[purpose];
    const secret = `atr_${randomBytes(32).toString('base64url')}`;
    const expiresAt = new Date(Date.now() + days * DAY_MS);
    await db.credential.deleteMany({ where: { accountId, expiresAt: { lt: new Date() } } });
    await db.credential.create({ data: { hash: hashOf(secret), kind, accountId, expiresAt } });
    return secret;
  }

  /** Trades an invitation for a session. Undefined if it is unknown, used or expired. */
  redeem(secret: string): Promise<string | undefined> {
    return this.database.transaction(async (db) => {
      const [invitation] = await db.$queryRaw<{ accountId: string }[]>`
        DELETE FROM credentials WHERE hash = ${hashOf(secret)} AND kind = 'invitation' AND expires_at > now()
        RETURNING account_id AS "accountId"`;
      return invitation && this.issue(invitation.accountId, 'browser', db);
    });
  }

  async revoke(secret: string): Promise<void> {
    await this.database.client.credential.deleteMany({ where: { hash: hashOf(secret) } });
  }
}
