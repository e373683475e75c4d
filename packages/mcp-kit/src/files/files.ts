import { isUuid, type Sql } from '@atrium/database';
import { Injectable } from '@nestjs/common';
import type { CallContext } from '../authoring/context.js';
import { Quotas } from './quotas.js';
import { refuse } from '../refusals.js';

export interface StoredFile {
  id: string;
  filename: string;
  /** Told from the content: one of `FILE_TYPES`. */
  mediaType: string;
  bytes: Uint8Array;
  sha256: string;
}

/** Uploads, in the app's own database so that every replica sees them. */
@Injectable()
export class Files {
  constructor(private readonly quotas: Quotas) {}

  /** Files that records refer to from the start, such as the demo company's. */
  async putKept(db: Sql, files: (StoredFile & { subject: string })[]): Promise<void> {
    const json = JSON.stringify(
      files.map((file) => ({ ...file, bytes: Buffer.from(file.bytes).toString('base64') })),
    );
    await db.$executeRaw`
      INSERT INTO kit.files (id, subject, filename, media_type, bytes, sha256, kept)
      SELECT id, subject, filename, "mediaType", decode(bytes, 'base64'), sha256, true
      FROM json_to_recordset(${json}::json)
        AS given (id uuid, subject text, filename text, "mediaType" text, bytes text, sha256 text)`;
  }

  /** A `field.file` argument. Another person's upload looks like one that does not exist. */
  async own({ db, caller }: Pick<CallContext, 'db' | 'caller'>, id: string): Promise<StoredFile> {
    const file = await this.get(db, id, caller.subject);
    if (file) return file;
    throw refuse.unknownFile();
  }

  /** The same, for a record that refers to the file from now on. */
  async keep(context: Pick<CallContext, 'db' | 'caller'>, id: string): Promise<StoredFile> {
    const file = await this.own(context, id);
    await this.quotas.requireKeeping(context.db, context.caller, file.id, file.bytes.length);
    await context.db.$executeRaw`UPDATE kit.files SET kept = true WHERE id = ${id}::uuid`;
    return file;
  }

  /** With no `subject` it checks no access: that is for the record which refers to the file. */
  async get(db: Sql, id: string, subject: string | null = null): Promise<StoredFile | undefined> {
    if (!isUuid(id)) return undefined;
    const [file] = await db.$queryRaw<StoredFile[]>`
      SELECT id::text, filename, media_type AS "mediaType", bytes, sha256 FROM kit.files
      WHERE id = ${id}::uuid AND subject = coalesce(${subject}, subject)`;
    return file;
  }
}
