import { isDeepStrictEqual } from 'node:util';
import { Directory } from '@atrium/directory';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { UNPAID } from '../claims/lifecycle.js';
import type { Context, Db } from '../db.js';
import type { Batch, Claim, Prisma } from '../generated/prisma/client.js';
import { batchesWithBank, retotalBatches } from '../reimbursement/batch.js';
import { lockBasis } from './basis.js';
import { type Cause, type Correction, correctionsFor, storeCorrections } from './correction.js';
import { CorrectionNews } from './correction-news.js';
import { differs, type Figures, storedFigures, workOut } from './figures.js';

type Filter = Prisma.ClaimWhereInput;

const OPEN: Filter = { status: { in: UNPAID } };
const IN_ORDER = [{ spentOn: 'asc' }, { id: 'asc' }] satisfies Prisma.ClaimOrderByWithRelationInput[];

export interface StaleClaim {
  claim: Claim;
  figures: Figures;
}

/** Keeps the figures of open claims equal to what the rates, allowances and policy rules give. */
@Injectable()
export class Recalculation {
  constructor(
    private readonly directory: Directory,
    private readonly news: CorrectionNews,
  ) {}

  /**
   * Makes a change to the basis, and corrects the claims that come out differently because of it. `paid` narrows the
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
    const before = await workOut(db, this.directory, claims);
    await change();
    const after = await workOut(db, this.directory, claims);
    const touched = [...after].filter(([claim, figures]) => !isDeepStrictEqual(before.get(claim), figures));
    return this.correct(context, cause, touched);
  }

  /** Corrects open claims that are out of date, whatever made them so. */
  async review(context: Context, among: Filter = {}): Promise<Correction[]> {
    await this.lockOpen(context.db);
    const stale = await this.stale(context.db, among);
    return this.correct(
      context,
      'review',
      stale.map(({ claim, figures }) => [claim, figures]),
    );
  }

  async stale(db: Db, among: Filter = {}): Promise<StaleClaim[]> {
    const claims = await db.claim.findMany({ where: { AND: [OPEN, among] }, orderBy: IN_ORDER });
    return [...(await workOut(db, this.directory, claims))]
      .filter(([claim, figures]) => differs(claim, figures))
      .map(([claim, figures]) => ({ claim, figures }));
  }

  /** The ids of the claims whose amount is not what the present rates give. */
  async outdated(db: Db, among: Filter): Promise<string[]> {
    const stale = await this.stale(db, among);
    return stale
      .filter(({ claim, figures }) => storedFigures(claim).homeAmount !== figures.homeAmount)
      .map(({ claim }) => claim.id);
  }

  /** How many claims must be corrected before the batch's first export, which would fix their amounts. */
  async holdingUp(db: Db, { id, status, exportedAt }: Batch): Promise<number> {
    return status === 'open' && !exportedAt ? (await this.outdated(db, { batchId: id })).length : 0;
  }

  private async lockOpen(db: Db): Promise<void> {
    await lockBasis(db);
    await db.$executeRaw`SELECT FROM claims WHERE status = ANY(${UNPAID}) ORDER BY id FOR UPDATE`;
    // An export waits for this, so that its file has the amounts that stay.
    await db.$executeRaw`SELECT FROM batches WHERE status = 'open' FOR UPDATE`;
  }

  private async correct(context: Context, cause: Cause, touched: [Claim, Figures][]): Promise<Correction[]> {
    const { db, caller, now } = context;
    const outdated = touched.filter(([claim, figures]) => !isDeepStrictEqual(storedFigures(claim), figures));
    if (outdated.length === 0) return [];
    const exported = await batchesWithBank(db);
    const { open = [], closed = [] } = Object.groupBy(outdated, ([{ status, batchId }]) =>
      status === 'paid' || exported.some(({ id }) => id === batchId) ? 'closed' : 'open',
    );

    const corrections = await correctionsFor(db, new Map(open));
    await storeCorrections(db, corrections, { cause, actorId: caller.employeeId, at: toTimeColumn(now) });
    const visible = corrections.filter(({ isVisible }) => isVisible);
    await this.news.corrected(context, cause, visible);
    await retotalBatches(
      context,
      visible.flatMap(({ claim, batchId }) => claim.batchId ?? batchId ?? []),
    );
    await this.news.leftAlone(context, closed, exported);
    return visible;
  }
}
