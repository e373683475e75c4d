import { hash } from 'node:crypto';
import { isUuid } from '@atrium/database';
import { defineTool, field, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { idsOf, totalOf } from '../claims/claim.js';
import { HELD, OUTCOMES, SHOW_HELD } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { refuse as claimRefusals } from '../claims/refusals.js';
import { TOOLS } from '../claims/tool-names.js';
import { type Context, lock } from '../db.js';
import type { Claim } from '../generated/prisma/client.js';
import { lockPricing } from '../pricing/lock.js';
import { dueSchema, findBatch } from '../reimbursement/batch.js';
import { messages as batchMessages } from '../reimbursement/messages.js';
import { clearHeldExamples } from './clear-held-claims.examples.js';
import { messages } from './messages.js';
import { recordPayment } from './record-payment.js';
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
        { value: 'paid', label: claimMessages.alreadyPaid({ scope: 'one' }) },
        { value: 'not_paid', label: claimMessages.notPaid({ scope: 'one' }) },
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
    if (id !== undefined && !isUuid(id)) throw claimRefusals.claimNotFound();
    await lockPricing(db);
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
    return { outcome, cleared: claims.length, totals, digest: hash('sha256', idsOf(claims).join()) };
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

/** It would count as spend with nobody else's approval. */
function refuseOwnUnapproved({ caller }: Context, claims: Claim[]): void {
  const isApproved = ({ status }: Claim): boolean => status === 'approved' || status === 'scheduled';
  if (claims.some((claim) => claim.employeeId === caller.employeeId && !isApproved(claim)))
    throw refuse.ownRequest();
}
