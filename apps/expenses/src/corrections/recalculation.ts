import { isDeepStrictEqual } from 'node:util';
import { Directory } from '@atrium/directory';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { UNPAID } from '../claims/lifecycle.js';
import type { Context, Db } from '../db.js';
import type { Batch, Prisma } from '../generated/prisma/client.js';
import {
  changesAmount,
  differs,
  loadPricing,
  type RepricedClaim,
  storedFigures,
} from '../pricing/figures.js';
import { lockPricing } from '../pricing/lock.js';
import { batchesWithBank, retotalBatches } from './batches.js';
import { CorrectionNotices } from './correction-notices.js';
import { type Cause, type Correction, correctionsFor, storeCorrections } from './correction.js';

type Filter = Prisma.ClaimWhereInput;

const OPEN: Filter = { status: { in: UNPAID } };
const IN_ORDER = [{ spentOn: 'asc' }, { id: 'asc' }] satisfies Prisma.ClaimOrderByWithRelationInput[];

/** Keeps the figures of open claims equal to what the rates, allowances and policy rules give. */
@Injectable()
export class Recalculation {
  constructor(
    private readonly directory: Directory,
    private readonly notices: CorrectionNotices,
  ) {}

  /**
   * Changes a rate, an allowance or a rule, and corrects the claims that come out differently because of it. `paid` narrows the
   * paid claims that it may concern: those are only named.
   */
  async around(
    context: Context,
    { cause, paid }: { cause: Cause; paid?: Filter },
    change: () => Promise<unknown>,
  ): Promise<Correction[]> {
    const { db } = context;
    await this.lockOpen(db);
    const claims = await db.claim.findMany({
      where: { OR: [OPEN, ...(paid ? [{ ...paid, status: 'paid' }] : [])] },
      orderBy: IN_ORDER,
    });
    const before = await loadPricing(db, this.directory, claims);
    await change();
    const after = await loadPricing(db, this.directory, claims);
    const touched = claims
      .map((claim): RepricedClaim => [claim, after(claim)])
      .filter(([claim, figures]) => !isDeepStrictEqual(storedFigures(claim), figures))
      // One that was just as out of date before is left for finance to review.
      .filter(([claim, figures]) => !isDeepStrictEqual(before(claim), figures));
    return this.correct(context, cause, touched);
  }

  /** Corrects open claims that are out of date, whatever made them so. */
  async review(context: Context, among: Filter = {}): Promise<Correction[]> {
    await this.lockOpen(context.db);
    return this.correct(context, 'review', await this.stale(context.db, among));
  }

  async stale(db: Db, among: Filter = {}): Promise<RepricedClaim[]> {
    const claims = await db.claim.findMany({ where: { AND: [OPEN, among] }, orderBy: IN_ORDER });
    const figuresOf = await loadPricing(db, this.directory, claims);
    return claims
      .map((claim): RepricedClaim => [claim, figuresOf(claim)])
      .filter(([claim, figures]) => differs(claim, figures));
  }

  /** The ids of the claims whose amount is not what the present rates give. */
  async outdated(db: Db, among: Filter): Promise<string[]> {
    return (await this.stale(db, among)).filter(changesAmount).map(([claim]) => claim.id);
  }

  /** How many claims must be corrected before the batch's first export, which would fix their amounts. */
  async holdingUp(db: Db, { id, status, exportedAt }: Batch): Promise<number> {
    return status === 'open' && !exportedAt ? (await this.outdated(db, { batchId: id })).length : 0;
  }

  private async lockOpen(db: Db): Promise<void> {
    await lockPricing(db);
    await db.$executeRaw`SELECT FROM claims WHERE status = ANY(${UNPAID}) ORDER BY id FOR UPDATE`;
    // An export waits for this, so that its file has the amounts that stay.
    await db.$executeRaw`SELECT FROM batches WHERE status = 'open' FOR UPDATE`;
  }

  private async correct(context: Context, cause: Cause, outdated: RepricedClaim[]): Promise<Correction[]> {
    const { db, caller, now } = context;
    if (outdated.length === 0) return [];
    const exported = await batchesWithBank(db);
    const { open = [], closed = [] } = Object.groupBy(outdated, ([{ status, batchId }]) =>
      status === 'paid' || exported.some(({ id }) => id === batchId) ? 'closed' : 'open',
    );

    const corrections = await correctionsFor(db, open);
    await storeCorrections(db, corrections, { cause, actorId: caller.employeeId, at: toTimeColumn(now) });
    const visible = corrections.filter(({ isVisible }) => isVisible);
    await this.notices.corrected(context, cause, visible);
    await retotalBatches(
      context,
      visible.flatMap(({ claim, batchId }) => claim.batchId ?? batchId ?? []),
    );
    await this.notices.leftAlone(context, closed, exported);
    return visible;
  }
}
