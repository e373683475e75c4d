import { hash } from 'node:crypto';
import { isUuid } from '@atrium/database';
import { defineTool, field, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { claimNotFound, moveClaims } from '../claims/claim-store.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { type Context, lock } from '../db.js';
import { lockBasis } from '../figures/basis.js';
import type { Batch, Claim } from '../generated/prisma/client.js';
import { dueSchema, findBatch, nextReference, retotalBatches, totalOf } from '../reimbursement/batch.js';
import { messages as batchMessages } from '../reimbursement/messages.js';
import { clearHeldExamples } from './clear-held-claims.examples.js';
import { HELD, OUTCOMES, SHOW_HELD } from './hold.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const clearHeld = defineTool({
  name: TOOLS.clearHeld,
  title: messages.clear(),
  description:
    'Records whether claims that are held after a restore were paid already. Those that were become paid, and the others can be paid.',
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...clearHeldExamples,
  input: z.object({
    outcome: field.custom('choice', z.enum(OUTCOMES))(messages.outcome(), "What the bank's statement shows", {
      choices: [
        { value: 'paid', label: messages.paid({ scope: 'one' }) },
        { value: 'not_paid', label: messages.notPaid({ scope: 'one' }) },
      ],
    }),
    id: field.record(claimMessages.claim(), 'Only this one; by default all that are held').optional(),
    batch: field.record(batchMessages.batch(), 'Only those in the batch with this id').optional(),
  }),
  output: z.object({
    outcome: z.enum(OUTCOMES),
    cleared: z.number(),
    totals: z.array(dueSchema),
    digest: z.string().describe('Of the claims'),
  }),
  async run({ outcome, id, batch }, context) {
    const { db, caller, now } = context;
    if (id !== undefined && !isUuid(id)) throw claimNotFound();
    await lockBasis(db);
    await lock(db, 'batches');
    const batchId = batch && (await findBatch(db, batch)).id;
    const released = await db.claim.updateManyAndReturn({
      where: { ...HELD, id, batchId },
      data: { held: null },
    });
    if (released.length === 0) throw refuse.notHeld();
    const claims = released.toSorted((a, b) => a.id.localeCompare(b.id));

    await db.claimStep.createMany({
      data: claims.map(({ id: claimId, status, homeAmount }) => ({
        claimId,
        status,
        cause: outcome,
        amountBefore: homeAmount,
        amountAfter: homeAmount,
        actorId: caller.employeeId,
        at: toTimeColumn(now),
      })),
    });
    if (outcome === 'paid') {
      refuseOwnUnapproved(context, claims);
      await recordPayment(context, claims);
    }
    const totals = [...Map.groupBy(claims, ({ homeCurrency }) => homeCurrency)].map(([currency, own]) => ({
      currency,
      count: own.length,
      total: totalOf(own, currency),
    }));
    return { outcome, cleared: claims.length, totals, digest: hash('sha256', idsOf(claims).id.in.join()) };
  },
  present({ outcome, cleared: count, totals }, { preview }) {
    const total = format.list(totals.map((each) => format.money(each.total, each.currency)));
    const text = messages[preview ? 'proposeClearing' : 'cleared']({ outcome, count, total });
    return {
      text,
      card: { title: messages.clear(), blocks: [note(text)], followUps: [SHOW_HELD] },
    };
  },
});

const idsOf = (claims: Claim[]): { id: { in: string[] } } => ({ id: { in: claims.map(({ id }) => id) } });

function settle(context: Context, claims: Claim[], { id, reference }: Batch): Promise<unknown> {
  return moveClaims(context, idsOf(claims), 'settle', { note: reference, data: { batchId: id } });
}

/** Every paid claim is in a paid batch, so that the batches add up and a mistake can be reopened. */
async function recordPayment(context: Context, claims: Claim[]): Promise<void> {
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

/** It would count as spend with nobody else's approval. */
function refuseOwnUnapproved({ caller }: Context, claims: Claim[]): void {
  const isApproved = ({ status }: Claim): boolean => status === 'approved' || status === 'scheduled';
  if (claims.some((claim) => claim.employeeId === caller.employeeId && !isApproved(claim)))
    throw refuse.ownRequest();
}
