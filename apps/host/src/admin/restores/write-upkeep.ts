import { type Cutoff, PersonalData, Retention } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';
import { messages } from './messages.js';

/** What is dropped becomes part of the time before the notes begin. */
async function dropWrites(db: Db, { before, limit }: Cutoff): Promise<number> {
  await db.departmentRestore.deleteMany({ where: { restoredAt: { lt: before } } });
  const dropped = await db.$executeRaw`
    DELETE FROM writes WHERE id IN (SELECT id FROM writes WHERE sent_at < ${before} LIMIT ${limit})`;
  if (dropped > 0)
    await db.writeGap.updateMany({
      where: { startsAt: null, endsAt: { lt: before } },
      data: { endsAt: before },
    });
  return dropped;
}

@Injectable()
export class WriteUpkeep {
  constructor(retention: Retention, personalData: PersonalData) {
    retention.after('audit', dropWrites);
    personalData.declare<Db>({
      name: 'writes',
      title: messages.writes(),
      find: (db, { subject: accountId }) =>
        db.write.findMany({
          where: { accountId },
          select: { sentAt: true, server: true, operation: true, channel: true, recordId: true },
          orderBy: { sentAt: 'asc' },
        }),
      erase: (db, { subject: accountId }) =>
        db.write.updateMany({ where: { accountId }, data: { accountId: null, key: null } }),
      kept: messages.writesKept(),
    });
  }
}
