import { hash } from 'node:crypto';
import { button, defineTool, field, Notifier, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { sentences } from '../claims/claim-card.js';
import { moveClaims } from '../claims/claim-store.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { type Context, type Db, lock } from '../db.js';
import { holdBasis, lockBasis } from '../figures/basis.js';
import { CORRECT_ALL } from '../figures/buttons.js';
import { Recalculation } from '../figures/recalculation.js';
import type { Batch } from '../generated/prisma/client.js';
import { HELD, heldRefusal } from '../holds/hold.js';
import { messages as holdMessages } from '../holds/messages.js';
import { cancelBatchExamples, createBatchExamples, payBatchExamples } from './batch-steps.examples.js';
import {
  batchSchema,
  contentsOf,
  createButton,
  dueByCurrency,
  findBatch,
  nextReference,
  presentBatch,
  toBatchResult,
  totalOf,
} from './batch.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

/** So that a batch is made and paid well within the time that one call may take. */
const MOST_CLAIMS = 2000;

export const createBatch = defineTool({
  name: TOOLS.createBatch,
  title: messages.createBatch(),
  description: `Puts the approved claims of one currency into a batch, the ${MOST_CLAIMS} longest waiting at most.`,
  permission: ['finance'],
  effect: 'add',
  atriumOnly: true,
  ...createBatchExamples,
  input: z.object({
    currency: field.currency(claimMessages.currency(), 'Needed if claims wait in several').optional(),
    upTo: field.date(messages.upTo(), 'The last expense date to include', { direction: 'past' }).optional(),
  }),
  output: batchSchema.extend({ digest: z.string().describe('Of the claims in it') }),
  resolved: ({ currency }) => ({ currency }),
  terms: ({ digest, total }) => ({ digest, total }),
  inject: { recalculation: Recalculation },
  async run(input, context, { recalculation }) {
    const { db, now } = context;
    await holdBasis(db);
    await lock(db, 'batches');
    const currency = input.currency ?? (await onlyCurrencyDue(db, input.upTo));
    refuseUnknownCurrency(currency);
    const approved = {
      status: 'approved',
      homeCurrency: currency,
      spentOn: { lte: input.upTo && toDateColumn(input.upTo) },
    };
    const outdated = await recalculation.outdated(db, { ...approved, held: null });
    const due = await db.claim.findMany({
      where: { ...approved, held: null, id: { notIn: outdated } },
      select: { id: true },
      orderBy: [{ statusChangedAt: 'asc' }, { id: 'asc' }],
      take: MOST_CLAIMS,
    });
    const held = await db.claim.count({ where: { ...approved, ...HELD } });
    if (held > 0 && due.length === 0) throw heldRefusal(held, true);
    if (held > 0) context.warn(sentences([holdMessages.held({ count: held }), holdMessages.notInBatch()]));
    if (outdated.length > 0) {
      const reason = messages.leftOut({ count: outdated.length });
      if (due.length === 0)
        throw new Refusal({
          code: 'stale_claims',
          status: 409,
          reason,
          nextStep: messages.correctFirst(),
          alternatives: [CORRECT_ALL],
        });
      context.warn(sentences([reason, messages.correctFirst()]));
    }
    const reference = await nextReference(context, currency);
    const { id } = await db.batch.create({
      data: { reference, currency, total: 0, claimCount: 0, status: 'open', createdAt: toTimeColumn(now) },
    });
    // A claim may be withdrawn meanwhile, so the batch is what was moved and not what was listed.
    const claims = await moveClaims(context, { id: { in: due.map((claim) => claim.id) } }, 'schedule', {
      note: reference,
      data: { batchId: id },
    });
    if (claims.length === 0) throw nothingDue();
    const batch = await db.batch.update({
      where: { id },
      data: { total: totalOf(claims, currency), claimCount: claims.length },
    });
    context.concerns(claims);
    context.undoWith(TOOLS.cancelBatch, { id });
    const ids = claims.map((claim) => claim.id).toSorted();
    return { ...toBatchResult(context, batch), digest: hash('sha256', ids.join()) };
  },
  present: presentBatch,
});

const closing = {
  permission: ['finance'] satisfies ['finance'],
  effect: 'change' as const,
  atriumOnly: true,
  input: z.object({ id: field.record(messages.batch(), 'Its id', { listedBy: 'expenses_list_batches' }) }),
  output: batchSchema,
  present: presentBatch,
};

export const payBatch = defineTool({
  ...closing,
  name: TOOLS.payBatch,
  title: messages.payBatch(),
  description: 'Records that the bank has paid a batch, and tells the people in it. Atrium moves no money.',
  ...payBatchExamples,
  inject: { notifier: Notifier, recalculation: Recalculation },
  async run({ id }, context, { notifier, recalculation }) {
    await holdBasis(context.db);
    const batch = await close(context, id, 'paid');
    const { length: count } = await recalculation.outdated(context.db, { batchId: id });
    if (count > 0) context.warn(messages.paidOutdated({ count }));
    const { reference, currency } = batch;
    const claims = await moveClaims(context, { batchId: id }, 'pay', { note: reference });
    context.concerns(claims);
    const notices = [...Map.groupBy(claims, ({ employeeId }) => employeeId)].map(([employeeId, own]) => ({
      employeeIds: [employeeId],
      kind: 'decision',
      text: messages.reimbursed({
        reference,
        contents: contentsOf(own.length, totalOf(own, currency), currency),
      }),
      followUps: [button(claimMessages.listClaims(), TOOLS.list)],
    }));
    await notifier.send(context.db, ...notices);
    return toBatchResult(context, batch);
  },
});

export const cancelBatch = defineTool({
  ...closing,
  name: TOOLS.cancelBatch,
  title: messages.cancelBatch(),
  description: 'Cancels a batch that was not paid. Its claims wait for the next one.',
  ...cancelBatchExamples,
  inject: { recalculation: Recalculation },
  async run({ id }, context, { recalculation }) {
    await lockBasis(context.db);
    const batch = await close(context, id, 'cancelled');
    const claims = await moveClaims(context, { batchId: id }, 'unschedule', { data: { batchId: null } });
    // While the batch was with the bank, they could follow no change of a rate or a rule.
    await recalculation.review(context, { id: { in: claims.map((claim) => claim.id) } });
    return toBatchResult(context, batch);
  },
});

const nothingDue = (): Refusal => refuse.nothingToPay();

async function onlyCurrencyDue(db: Db, upTo: string | undefined): Promise<string> {
  const due = await dueByCurrency(db);
  if (!due[0]) {
    const held = await db.claim.count({ where: { ...HELD, status: 'approved' } });
    throw held > 0 ? heldRefusal(held, true) : nothingDue();
  }
  if (due.length === 1) return due[0].currency;
  throw refuse.severalCurrencies(
    { currencies: format.list(due.map(({ currency }) => currency)) },
    { alternatives: due.map((each) => createButton(each, upTo)) },
  );
}

async function close({ db, now }: Context, id: string, status: 'paid' | 'cancelled'): Promise<Batch> {
  await lock(db, 'batches');
  const batch = await findBatch(db, id);
  if (batch.status === 'open')
    return db.batch.update({ where: { id }, data: { status, closedAt: toTimeColumn(now) } });
  const reason = messages.closed({ reference: batch.reference, status: batch.status });
  throw new Refusal({ code: 'batch_closed', status: 409, reason, nextStep: messages.seeBatches() });
}
