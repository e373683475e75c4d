import { hash } from 'node:crypto';
import type { Caller, Upload } from '@atrium/contracts';
import { Database } from '@atrium/database';
import type { ByteSource } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { Queues } from '../calls/queues.js';
import { Quotas } from './quotas.js';
import { readUpload } from './read-upload.js';

/** The rest of a person's uploads wait unread, and so hold neither memory nor a database connection. */
const AT_ONCE_EACH = 3;

/** The one way by which a person's file gets stored. */
@Injectable()
export class Uploads {
  private readonly queues = new Queues(AT_ONCE_EACH);

  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
  ) {}

  take(caller: Caller, id: string, source: ByteSource, filename: string | undefined): Promise<Upload> {
    return this.queues.inTurn(caller.subject, Infinity, () => this.store(caller, id, source, filename));
  }

  private async store(
    caller: Caller,
    id: string,
    source: ByteSource,
    name: string | undefined,
  ): Promise<Upload> {
    const { subject, locale } = caller;
    const { filename, mediaType, bytes } = await readUpload(source, name, locale);
    await this.database.transaction(async (db) => {
      // The host hands a file over with each repeat of a call, and that takes no more room.
      const known = await db.$executeRaw`
        UPDATE kit.files SET uploaded_at = now() WHERE id = ${id}::uuid AND subject = ${subject}`;
      if (known > 0) return;
      await this.quotas.requireUpload(db, caller, bytes.length);
      await db.$executeRaw`
        INSERT INTO kit.files (id, subject, filename, media_type, bytes, sha256)
        VALUES (${id}::uuid, ${subject}, ${filename}, ${mediaType}, ${bytes}, ${hash('sha256', bytes)})
        ON CONFLICT (id) DO NOTHING`;
    });
    return { fileId: id, filename, mediaType };
  }
}
