import { format } from '@atrium/messages';
import { toAmount } from '@atrium/money';
import { toTimeColumn } from '@atrium/time';
import { totalOf } from '../claims/claim.js';
import type { Context, Db } from '../db.js';
import type { Batch } from '../generated/prisma/client.js';
import { messages } from './messages.js';

/** Those whose payments file was downloaded, and that are neither paid nor cancelled. */
export function batchesWithBank(db: Db): Promise<Batch[]> {
  return db.batch.findMany({ where: { status: 'open', exportedAt: { not: null } } });
}

/** After claims were corrected, or left or joined these batches. A batch is cancelled while it has none. */
export async function retotalBatches(context: Context, ids: string[]): Promise<void> {
  const { db, now } = context;
  const batches = await db.batch.findMany({
    where: { id: { in: [...new Set(ids)] } },
    include: { claims: { select: { homeAmount: true } } },
    orderBy: { reference: 'asc' },
  });
  for (const { id, reference, currency, claims, ...old } of batches) {
    const [before, total] = [toAmount(old.total, currency), totalOf(claims, currency)];
    const isEmpty = claims.length === 0;
    const state = isEmpty
      ? { status: 'cancelled', closedAt: toTimeColumn(now) }
      : { status: 'open', closedAt: null };
    await db.batch.update({ where: { id }, data: { ...state, total, claimCount: claims.length } });
    if (isEmpty) context.warn(messages.emptied({ reference }));
    else if (before !== total)
      context.warn(
        messages.newTotal({
          reference,
          before: format.money(before, currency),
          after: format.money(total, currency),
        }),
      );
  }
}
