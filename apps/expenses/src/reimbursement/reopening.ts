import { Directory } from '@atrium/directory';
import { button, Notifier } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toAmount } from '@atrium/money';
import { Injectable } from '@nestjs/common';
import { moveClaims } from '../claims/claim-store.js';
import { idsOf, ownerNames } from '../claims/claim.js';
import { TRANSITIONS, UNSETTLING } from '../claims/lifecycle.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import { retotalBatches } from '../corrections/batches.js';
import { Recalculation } from '../corrections/recalculation.js';
import type { Context } from '../db.js';
import type { Batch, Claim } from '../generated/prisma/client.js';
import { lockPricing } from '../pricing/lock.js';
import { createButton } from './batch-card.js';
import { type BatchResult, findBatch, toBatchResult } from './batch.js';
import { formerClaims, matchesItsFile } from './former-claims.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const NAMED = 20;

/** Takes back the payment or the cancellation of a batch. */
@Injectable()
export class Reopening {
  constructor(
    private readonly directory: Directory,
    private readonly notifier: Notifier,
    private readonly recalculation: Recalculation,
  ) {}

  async reopen(context: Context, id: string): Promise<BatchResult> {
    const { db } = context;
    await lockPricing(db);
    const batch = await findBatch(db, id);
    if (batch.status === 'open') throw refuse.batchOpen({ reference: batch.reference });
    await db.batch.update({ where: { id }, data: { status: 'open', closedAt: null } });
    context.concerns(
      await (batch.status === 'paid' ? this.unpay(context, batch) : this.refill(context, batch)),
    );
    const reopened = await findBatch(db, id);
    return {
      ...toBatchResult(context, reopened),
      outdated: await this.recalculation.holdingUp(db, reopened),
    };
  }

  /** Its claims stay as they are: the bank may have paid them after all. */
  private async unpay(context: Context, { id, reference }: Batch): Promise<Claim[]> {
    const claims = [
      ...(await this.takeOutUnapproved(context, id)),
      ...(await moveClaims(context, { batchId: id }, 'unpay', { note: reference })),
    ];
    context.warn(messages.mayBePaidTwice());
    const { length: count } = await this.recalculation.outdated(context.db, { batchId: id });
    if (count > 0) context.warn(messages.paidOutdated({ count }));
    await this.notifier.send(context.db, {
      employeeIds: [...new Set(claims.map(({ employeeId }) => employeeId))],
      kind: 'decision',
      text: messages.notPaidAfterAll({ reference }),
      followUps: [button(claimMessages.listClaims(), TOOLS.list)],
    });
    return claims;
  }

  /** A claim that was held after a restore can be recorded as paid from any status, and must not come back approved. */
  private async takeOutUnapproved(context: Context, batchId: string): Promise<Claim[]> {
    const paid = await context.db.$queryRaw<{ id: string; before: string }[]>`
      SELECT c.id::text, s.status AS before FROM claims c JOIN claim_steps s ON s.claim_id = c.id
      WHERE c.batch_id = ${batchId}::uuid AND s.cause = 'paid'
        AND NOT EXISTS (SELECT FROM claim_steps WHERE claim_id = c.id AND id > s.id AND status <> 'paid')`;
    const claims: Claim[] = [];
    for (const move of UNSETTLING) {
      const ids = paid.flatMap(({ id, before }) => (before === TRANSITIONS[move].to ? id : []));
      claims.push(...(await moveClaims(context, { id: { in: ids } }, move, { data: { batchId: null } })));
    }
    if (claims.length === 0) return [];
    context.warn(messages.unapproved({ count: claims.length }));
    await retotalBatches(context, [batchId]);
    await this.recalculation.review(context, { id: { in: idsOf(claims) } });
    return claims;
  }

  /** Takes back those of its claims that are still approved and in no other batch. */
  private async refill(context: Context, batch: Batch): Promise<Claim[]> {
    const { db } = context;
    const { id, reference } = batch;
    const former = await formerClaims(db, batch);
    if (batch.exportedAt && !matchesItsFile(batch, former))
      throw refuse.batchChanged({ reference }, { alternatives: [createButton(batch)] });
    const claims = await moveClaims(context, { id: { in: idsOf(former) } }, 'schedule', {
      note: reference,
      data: { batchId: id },
    });
    if (claims.length === 0) throw refuse.noneLeft({ reference });
    await retotalBatches(context, [id]);
    await this.recalculation.review(context, { batchId: id });

    const gone = former.filter(({ status }) => status !== 'approved');
    if (gone.length === 0) return claims;
    const nameOf = await ownerNames(db, this.directory, gone);
    const listed = gone.slice(0, NAMED).map((claim) =>
      messages.goneClaim({
        name: nameOf(claim),
        amount: format.money(toAmount(claim.amount, claim.currency), claim.currency),
        status: statuses.labelOf(claim.status),
      }),
    );
    context.warn(messages.notBack({ count: gone.length, claims: format.list(listed) }));
    return claims;
  }
}
