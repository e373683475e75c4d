import { Database } from '@atrium/database';
import { Jobs } from '@atrium/jobs';
import { Injectable } from '@nestjs/common';
import type { Adapter, AdapterPayload } from 'oidc-provider';
import { codeOf } from '../../../platform/cause.js';
import { type Db, toJsonColumn } from '../../../platform/db.js';
import { hashOf } from '../../../identity/credentials.js';

/** Anyone can register a client, so one that nobody has consented to is dropped after this. */
const UNUSED_CLIENT_SECONDS = 30 * 86_400;
const TOKENS = ['AuthorizationCode', 'AccessToken', 'RefreshToken'];
/** Several processes of one client may share a refresh token, and each use it as their access token runs out. */
const REUSE_MS = 30_000;
const FOREIGN_KEY_VIOLATION = 'P2003';

export interface AccessToken {
  /** The id of the consent's credential. */
  grantId: string;
  /** An endpoint's path. */
  audience: string;
  scopes: string[];
}

/** oidc-provider's state. No token, code or client secret is stored as it was given out. */
@Injectable()
export class OauthRecords {
  constructor(
    private readonly database: Database<Db>,
    jobs: Jobs,
  ) {
    jobs.whenDue('drop-expired-oauth-records', async (db: Db) => {
      await db.oauthRecord.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    });
  }

  /** Needs no provider, so a replica that only serves calls never loads it. */
  async accessToken(token: string): Promise<AccessToken | undefined> {
    const { grantId, aud, scope = '' } = (await this.find('AccessToken', token)) ?? {};
    return grantId && typeof aud === 'string'
      ? { grantId, audience: aud, scopes: scope.split(' ') }
      : undefined;
  }

  async keepClient(db: Db, clientId: string): Promise<void> {
    await db.oauthRecord.updateMany({
      where: { model: 'Client', hash: hashOf(clientId) },
      data: { expiresAt: null },
    });
  }

  /** `spent` is thrown at the slower of two requests that use one code at once, and at one whose grant ends meanwhile. */
  adapterFor(model: string, spent: () => Error): Adapter {
    const { oauthRecord, credential } = this.database.client;
    const nothing = async (): Promise<undefined> => undefined;
    return {
      // Atrium's own session says who is there, so the provider keeps none and always asks.
      upsert:
        model === 'Session'
          ? nothing
          : (id, payload, seconds) =>
              this.save(model, id, payload, seconds).catch((error: unknown) => {
                throw codeOf(error) === FOREIGN_KEY_VIOLATION ? spent() : error;
              }),
      find: (id) => this.find(model, id),
      findByUid: nothing,
      findByUserCode: nothing,
      async consume(id) {
        const where = { model, hash: hashOf(id), consumedAt: null };
        const { count } = await oauthRecord.updateMany({ where, data: { consumedAt: new Date() } });
        if (count === 0 && model !== 'RefreshToken') throw spent();
      },
      async destroy(id) {
        if (model === 'Grant') await credential.deleteMany({ where: { id } });
        else await oauthRecord.deleteMany({ where: { model, hash: hashOf(id) } });
      },
      async revokeByGrantId(connectionId) {
        await oauthRecord.deleteMany({ where: { model, connectionId } });
      },
    };
  }

  private async save(
    model: string,
    id: string,
    payload: AdapterPayload,
    seconds: number = UNUSED_CLIENT_SECONDS,
  ): Promise<void> {
    const { jti: _id, client_secret: secret, ...rest } = payload;
    const key = { model, hash: hashOf(id) };
    const data = {
      payload: toJsonColumn({ ...rest, ...(secret && { client_secret: hashOf(secret) }) }),
      connectionId: model === 'Grant' ? id : TOKENS.includes(model) ? payload.grantId : undefined,
      expiresAt: new Date(Date.now() + seconds * 1000),
    };
    await this.database.client.oauthRecord.upsert({
      where: { model_hash: key },
      create: { ...key, ...data },
      update: data,
    });
  }

  private async find(model: string, id: string): Promise<AdapterPayload | undefined> {
    const row = await this.database.client.oauthRecord.findUnique({
      where: { model_hash: { model, hash: hashOf(id) } },
    });
    if (!row || (row.expiresAt && row.expiresAt <= new Date())) return undefined;
    const usedAt = row.consumedAt?.getTime();
    const isSpent = usedAt && (model !== 'RefreshToken' || Date.now() - usedAt > REUSE_MS);
    const consumed = isSpent ? Math.floor(usedAt / 1000) : undefined;
    return { ...(row.payload as AdapterPayload), jti: id, consumed };
  }
}
