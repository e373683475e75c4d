import { Injectable } from '@nestjs/common';
import { Retention } from './retention.js';

export const UNATTACHED_FILE_DAYS = 1;

/** A department's uploads that no record took. The host hands a file over again with each repeat of a call. */
@Injectable()
export class UploadRetention {
  constructor(retention: Retention) {
    retention.after(
      UNATTACHED_FILE_DAYS,
      (db, { before, limit }) => db.$executeRaw`
        DELETE FROM kit.files WHERE NOT kept AND uploaded_at < ${before}
          AND id IN (SELECT id FROM kit.files WHERE NOT kept AND uploaded_at < ${before} LIMIT ${limit})`,
    );
  }
}
