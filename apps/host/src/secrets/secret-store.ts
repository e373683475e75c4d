import { Database } from '@atrium/database';
import { AppSettings, Log } from '@atrium/service';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Db } from '../db.js';
import { SecretBox } from './secret-box.js';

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
    if (this.settings.signingKeys.length === 1) return;
    const { secret } = this.database.client;
    for (const { name, sealed } of await secret.findMany()) {
      const text = await this.box.open(name, sealed);
      if (text !== undefined)
        await secret.updateMany({
          where: { name, sealed },
          data: { sealed: await this.box.seal(name, text) },
        });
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
}
