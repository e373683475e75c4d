import { isUuid } from '@atrium/database';
import { toAmount } from '@atrium/money';
import { isoTimeOf, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { totalOf } from '../claims/claim.js';
import { type Context, type Db, lock } from '../db.js';
import type { Batch } from '../generated/prisma/client.js';
import { refuse } from './refusals.js';

export const PAYMENTS_DOWNLOAD = 'batch_payments';
export const CLAIMS_DOWNLOAD = 'batch_claims';

export const batchSchema = z.object({
  id: z.string(),
  reference: z.string(),
  currency: z.string(),
  total: z.string(),
  claimCount: z.number(),
  status: z.string(),
  createdAt: z.string(),
  outdated: z.number().optional().describe('Claims to correct before its payments file is given'),
  held: z.number().optional().describe('Claims to clear before it is exported or paid'),
});
export type BatchResult = z.infer<typeof batchSchema>;

export const dueSchema = z.object({ currency: z.string(), count: z.number(), total: z.string() });

export function toBatchResult({ caller }: Context, batch: Batch): BatchResult {
  const createdAt = isoTimeOf(batch.createdAt, caller.timeZone);
  return { ...batch, total: toAmount(batch.total, batch.currency), createdAt };
}

export async function findBatch(db: Db, id: string): Promise<Batch> {
  const batch = isUuid(id) && (await db.batch.findUnique({ where: { id } }));
  if (batch) return batch;
  throw refuse.batchNotFound();
}

/** Call it with the batches locked. */
export async function nextReference({ db, now }: Context, currency: string): Promise<string> {
  const series = `${currency}-${now.toPlainDate().toString()}-`;
  return series + String((await db.batch.count({ where: { reference: { startsWith: series } } })) + 1);
}

/** What is approved, in no batch and not held. */
export async function dueByCurrency(db: Db): Promise<z.infer<typeof dueSchema>[]> {
  const groups = await db.claim.groupBy({
    where: { status: 'approved', held: null },
    by: 'homeCurrency',
    orderBy: { homeCurrency: 'asc' },
    _count: true,
    _sum: { homeAmount: true },
  });
  return groups.map(({ homeCurrency: currency, _count, _sum }) => ({
    currency,
    count: _count,
    total: totalOf([_sum], currency),
  }));
}

export async function closeBatch(
  { db, now }: Context,
  id: string,
  status: 'paid' | 'cancelled',
): Promise<Batch> {
  await lock(db, 'batches');
  const batch = await findBatch(db, id);
  if (batch.status !== 'open') throw refuse.batchClosed({ reference: batch.reference, status: batch.status });
  return db.batch.update({ where: { id }, data: { status, closedAt: toTimeColumn(now) } });
}
