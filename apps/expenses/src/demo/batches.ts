import { stableId } from '@atrium/demo-company';
import { totalOf } from '../claims/claim.js';
import type { Prisma } from '../generated/prisma/client.js';
import type { DemoClaim } from './claims.js';

/** The batches that the claims' steps name. */
export function demoBatches(claims: DemoClaim[]): Prisma.BatchCreateManyInput[] {
  const scheduled = claims.flatMap(({ claim, steps }) => {
    const [step, payment] = ['scheduled', 'paid'].map((wanted) =>
      steps.find(({ status }) => status === wanted),
    );
    return step?.note ? { ...claim, reference: step.note, createdAt: step.at, closedAt: payment?.at } : [];
  });
  return [...Map.groupBy(scheduled, ({ reference }) => reference).values()].flatMap((members) =>
    members.slice(0, 1).map(({ reference, homeCurrency: currency, createdAt, closedAt }) => ({
      id: stableId(`batch/${reference}`),
      reference,
      currency,
      total: totalOf(members, currency),
      claimCount: members.length,
      status: closedAt ? 'paid' : 'open',
      createdAt,
      closedAt,
    })),
  );
}
