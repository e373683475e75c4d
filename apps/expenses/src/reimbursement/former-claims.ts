import { toAmount } from '@atrium/money';
import { totalOf } from '../claims/claim.js';
import type { Db } from '../db.js';
import type { Batch, Claim, ClaimStep } from '../generated/prisma/client.js';

/** With its first correction since the batch was cancelled, if there was one. */
type FormerClaim = Claim & { steps: ClaimStep[] };

/** The claims of a cancelled batch. Of an exported one, only those in its file: they left when it was cancelled. */
export function formerClaims(db: Db, { reference, exportedAt, closedAt }: Batch): Promise<FormerClaim[]> {
  const cancelledAt = closedAt ?? undefined;
  const joined = { status: 'scheduled', note: reference };
  const left = { status: 'approved', cause: null, at: cancelledAt };
  return db.claim.findMany({
    where: { AND: (exportedAt ? [joined, left] : [joined]).map((some) => ({ steps: { some } })) },
    include: {
      steps: { where: { cause: { not: null }, at: { gte: cancelledAt } }, orderBy: { id: 'asc' }, take: 1 },
    },
    orderBy: { id: 'asc' },
  });
}

/** Whether every claim can come back, at the amount that the bank was given. */
export function matchesItsFile({ total, currency }: Batch, former: FormerClaim[]): boolean {
  return (
    totalOf(former, currency) === toAmount(total, currency) &&
    former.every(
      ({ status, homeAmount, steps: [first] }) =>
        status === 'approved' && (!first || first.amountBefore?.toString() === homeAmount?.toString()),
    )
  );
}
