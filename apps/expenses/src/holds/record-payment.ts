import { toTimeColumn } from '@atrium/time';
import { moveClaims } from '../claims/claim-store.js';
import { idsOf, totalOf } from '../claims/claim.js';
import { retotalBatches } from '../corrections/batches.js';
import type { Context } from '../db.js';
import type { Batch, Claim } from '../generated/prisma/client.js';
import { nextReference } from '../reimbursement/batch.js';

function settle(context: Context, claims: Claim[], { id, reference }: Batch): Promise<unknown> {
  return moveClaims(context, { id: { in: idsOf(claims) } }, 'settle', {
    note: reference,
    data: { batchId: id },
  });
}

/** Every paid claim is in a paid batch, so that the batches add up and a mistake can be reopened. */
export async function recordPayment(context: Context, claims: Claim[]): Promise<void> {
  const { db, now } = context;
  const at = toTimeColumn(now);
  const loose: Claim[] = [];
  for (const [id, own] of Map.groupBy(claims, ({ batchId }) => batchId)) {
    if (id && own.length === (await db.claim.count({ where: { batchId: id } })))
      await settle(
        context,
        own,
        await db.batch.update({ where: { id }, data: { status: 'paid', closedAt: at } }),
      );
    else loose.push(...own);
  }
  for (const [currency, own] of Map.groupBy(loose, ({ homeCurrency }) => homeCurrency)) {
    const batch = await db.batch.create({
      data: {
        reference: await nextReference(context, currency),
        currency,
        total: totalOf(own, currency),
        claimCount: own.length,
        status: 'paid',
        createdAt: at,
        closedAt: at,
      },
    });
    await settle(context, own, batch);
  }
  await retotalBatches(
    context,
    loose.flatMap(({ batchId }) => batchId ?? []),
  );
}
