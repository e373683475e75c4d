import type { TableWindow } from '@atrium/mcp-kit';
import type { Context } from '../db.js';
import type { Claim, Prisma } from '../generated/prisma/client.js';
import { pageByWorth } from '../pricing/by-worth.js';
import { idsOf } from './claim.js';

/** One page of claims, in the order of what they are worth in their home currencies. */
export async function claimsByAmount(
  context: Context,
  where: Prisma.ClaimWhereInput,
  window: TableWindow,
): Promise<Claim[]> {
  const { db } = context;
  const groups = await db.claim.groupBy({ where, by: 'homeCurrency' });
  const ids = idsOf(
    await pageByWorth(context, window, {
      currencies: groups.map(({ homeCurrency }) => homeCurrency),
      load: (homeCurrency, take) =>
        db.claim.findMany({
          where: { ...where, homeCurrency },
          select: { id: true, homeAmount: true },
          orderBy: [{ homeAmount: { sort: window.direction, nulls: 'last' } }, { id: 'asc' }],
          take,
        }),
      amountOf: ({ homeAmount }) => homeAmount,
    }),
  );
  const claims = await db.claim.findMany({ where: { id: { in: ids } } });
  return claims.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
