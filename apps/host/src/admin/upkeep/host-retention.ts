import { type Cutoff, Retention, UNATTACHED_FILE_DAYS } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';

const EXPIRED_CREDENTIAL_DAYS = 30;

/** By turn, because a conversation in Slack may never end. A turn stays while a yes in it has no outcome. */
async function dropTurns(db: Db, { before, limit }: Cutoff): Promise<number> {
  const dropped = await db.$queryRaw<{ id: string }[]>`
    DELETE FROM turns WHERE id IN (
      SELECT id FROM turns t WHERE started_at < ${before}
        AND NOT EXISTS (SELECT FROM actions WHERE status = 'confirmed' AND turn_id = t.id)
      ORDER BY started_at LIMIT ${limit})
    RETURNING conversation_id::text AS id`;
  if (dropped.length === 0) return 0;

  const ids = dropped.map(({ id }) => id);
  // A turn that is being added holds this lock, so the next statement sees it.
  await db.$executeRaw`SELECT FROM conversations WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR UPDATE`;
  await db.conversation.deleteMany({ where: { id: { in: ids }, turns: { none: {} } } });
  // A title is the start of the first message.
  await db.$executeRaw`
    UPDATE conversations c SET title = coalesce((
      SELECT left(regexp_replace(message, '[[:space:]]+', ' ', 'g'), 80) FROM turns
      WHERE conversation_id = c.id AND message IS NOT NULL ORDER BY position LIMIT 1), '…')
    WHERE id = ANY(${ids}::uuid[])`;
  return dropped.length;
}

/** A file stays while a confirmed action that names it may be sent again. */
function dropUploads(db: Db, { before, limit }: Cutoff): Promise<number> {
  return db.$executeRaw`
    DELETE FROM kit.files WHERE id IN (
      SELECT id FROM kit.files f WHERE NOT kept AND uploaded_at < ${before}
        AND NOT EXISTS (SELECT FROM actions WHERE status = 'confirmed' AND strpos(arguments::text, f.id::text) > 0)
      LIMIT ${limit})`;
}

@Injectable()
export class HostRetention {
  constructor(retention: Retention) {
    retention.after('conversations', dropTurns);
    retention.after(UNATTACHED_FILE_DAYS, dropUploads);
    retention.after(
      'conversations',
      (db, { businessBefore, limit }) => db.$executeRaw`
        DELETE FROM actions WHERE id IN (
          SELECT id FROM actions a WHERE expires_at < ${businessBefore} AND status <> 'confirmed'
            AND NOT EXISTS (SELECT FROM turns WHERE id = a.turn_id) LIMIT ${limit})`,
    );
    retention.after(
      'conversations',
      (db, { businessBefore, limit }) => db.$executeRaw`
        DELETE FROM notifications WHERE id IN (SELECT id FROM notifications WHERE at < ${businessBefore} LIMIT ${limit})`,
    );
    retention.after(
      'audit',
      (db, { businessBefore, limit }) => db.$executeRaw`
        DELETE FROM turn_stats WHERE id IN (SELECT id FROM turn_stats WHERE at < ${businessBefore} LIMIT ${limit})`,
    );
    retention.after(
      'audit',
      (db, { businessBefore, limit }) => db.$executeRaw`
        DELETE FROM model_usage WHERE id IN (SELECT id FROM model_usage WHERE at < ${businessBefore} LIMIT ${limit})`,
    );
    retention.after(
      'audit',
      (db, { before, limit }) => db.$executeRaw`
        DELETE FROM account_audit WHERE id IN (SELECT id FROM account_audit WHERE at < ${before} LIMIT ${limit})`,
    );
    retention.after(
      EXPIRED_CREDENTIAL_DAYS,
      (db, { before, limit }) => db.$executeRaw`
        DELETE FROM credentials WHERE hash IN (SELECT hash FROM credentials WHERE expires_at < ${before} LIMIT ${limit})`,
    );
    retention.after(
      EXPIRED_CREDENTIAL_DAYS,
      (db, { limit }) => db.$executeRaw`
        DELETE FROM sign_ins WHERE id IN (
          SELECT id FROM sign_ins s
          WHERE kind = 'link' AND NOT EXISTS (SELECT FROM credentials WHERE sign_in_id = s.id) LIMIT ${limit})`,
    );
  }
}
