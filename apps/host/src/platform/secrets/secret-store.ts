import { Database } from '@atrium/database';
import { AppSettings, Log, sealingKeyOf } from '@atrium/service';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Db } from '../db.js';
import type { Secret } from '../../generated/prisma/client.js';
import { SecretBox } from './secret-box.js';

/** The name of the keys that the host makes for its OAuth server. */
export const OAUTH_KEYS = 'oauth keys';

/** Every secret that the host must read back is kept here, so that a copy of its database gives none away. */
@Injectable()
export class SecretStore implements OnModuleInit {
  constructor(
    private readonly box: SecretBox,
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
    private readonly log: Log,
  ) {}

  /** During a rotation, moves every secret under the key that now signs. */
  async onModuleInit(): Promise<void> {
    const { signingKeys, retiredKeys } = this.settings;
    const db = this.database.client;
    if (retiredKeys.length > 0) await this.adopt(db, retiredKeys.map(sealingKeyOf));
    if (signingKeys.length === 1) return;
    for (const secret of await db.secret.findMany()) {
      const text = await this.box.open(secret.name, secret.sealed);
      if (text !== undefined) await this.reseal(db, secret, text);
    }
  }

  /** Takes over what was stored under keys that others may have. What the host can make anew is dropped instead. */
  async adopt(db: Db, sealingKeys: Uint8Array[]): Promise<void> {
    for (const secret of await db.secret.findMany()) {
      const text = await this.box.open(secret.name, secret.sealed, sealingKeys);
      if (text === undefined) continue;
      if (secret.name === OAUTH_KEYS) await db.secret.deleteMany({ where: secret });
      else await this.reseal(db, secret, text);
    }
  }

  async get(db: Db, name: string): Promise<string | undefined> {
    const row = await db.secret.findUnique({ where: { name } });
    const text = row ? await this.box.open(name, row.sealed) : undefined;
    if (row && text === undefined)
      this.log.warn('a secret was stored under a signing key that is gone', { name });
    return text;
  }

  async put(db: Db, name: string, text: string): Promise<void> {
    const sealed = await this.box.seal(name, text);
    await db.secret.upsert({ where: { name }, create: { name, sealed }, update: { sealed } });
  }

  async remove(db: Db, name: string): Promise<void> {
    await db.secret.deleteMany({ where: { name } });
  }

  /** Unless another replica has replaced it meanwhile. */
  private async reseal(db: Db, secret: Secret, text: string): Promise<void> {
    await db.secret.updateMany({ where: secret, data: { sealed: await this.box.seal(secret.name, text) } });
  }
}
