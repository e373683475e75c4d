import type { Db } from '../../platform/db.js';
import { type DepartmentRestore, Prisma } from '../../generated/prisma/client.js';

export type Span = Pick<DepartmentRestore, 'server' | 'backupAt' | 'restoredAt'>;

/**
 * A query for the rows of `writes` that a restore may have lost. One with no answer may have been committed for as long
 * as an import may run. Where an attempt at a write was answered, its other attempts are left out.
 */
export function allLostIn({ server, backupAt, restoredAt }: Span): Prisma.Sql {
  return Prisma.sql`
    SELECT DISTINCT ON (coalesce(key, id::text), record_id) * FROM (
      SELECT *, key IS NOT NULL AND count(done_at) OVER (PARTITION BY key) > 0 AS is_answered FROM writes
      WHERE server = ${server} AND sent_at BETWEEN ${backupAt}::timestamptz - interval '30 minutes' AND ${restoredAt}
        AND (done_at IS NULL OR done_at >= ${backupAt})
    ) AS attempts
    WHERE done_at IS NOT NULL OR NOT is_answered
    ORDER BY coalesce(key, id::text), record_id, sent_at`;
}

/** Those of which others than their authors may learn. */
export function lostIn(span: Span): Prisma.Sql {
  return Prisma.sql`SELECT * FROM (${allLostIn(span)}) AS lost WHERE NOT confidential`;
}

/** Whether the host noted every write of that time, and still has the notes. */
export async function isCovered(db: Db, { backupAt, restoredAt }: Span): Promise<boolean> {
  const where = { endsAt: { gt: backupAt }, OR: [{ startsAt: null }, { startsAt: { lt: restoredAt } }] };
  return (await db.writeGap.count({ where })) === 0;
}
