import type { NotificationRequest } from '@atrium/contracts';
import { type Db, toJsonColumn } from '../platform/db.js';

export async function addNotifications(
  db: Db,
  accountIds: string[],
  { kind, content }: NotificationRequest,
  at: Date,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO notifications (account_id, kind, content, at)
    SELECT unnest(${accountIds}::uuid[]), ${kind}, ${JSON.stringify(toJsonColumn(content))}::text::jsonb, ${at}`;
}
