import { hash } from 'node:crypto';
import { Directory } from '@atrium/directory';
import { defineTool, field } from '@atrium/mcp-kit';
import { format, sentences } from '@atrium/messages';
import { toDateColumn, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { moveClaims } from '../claims/claim-store.js';
import { idsOf, totalOf } from '../claims/claim.js';
import { duplicatesIn, duplicatesWarning } from '../claims/duplicates.js';
import { HELD, heldRefusal } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { CORRECT_ALL } from '../corrections/buttons.js';
import { Recalculation } from '../corrections/recalculation.js';
import { type Db, lock } from '../db.js';
import { lockPricingShared } from '../pricing/lock.js';
import { createButton, presentBatch } from './batch-card.js';
import { batchSchema, dueByCurrency, nextReference, toBatchResult } from './batch.js';
import { createBatchExamples } from './create-batch.examples.js';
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
  inject: { recalculation: Recalculation, directory: Directory },
  async run(input, context, { recalculation, directory }) {
    const { db, now } = context;
    await lockPricingShared(db);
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
    if (held > 0 && due.length === 0) throw heldRefusal(held);
    if (held > 0) context.warn(sentences(claimMessages.held({ count: held }), messages.notInBatch()));
    const { length: count } = outdated;
    if (count > 0 && due.length === 0) throw refuse.staleClaims({ count }, { alternatives: [CORRECT_ALL] });
    if (count > 0) context.warn(sentences(messages.leftOut({ count }), messages.correctFirst()));
    const reference = await nextReference(context, currency);
    const { id } = await db.batch.create({
      data: { reference, currency, total: 0, claimCount: 0, status: 'open', createdAt: toTimeColumn(now) },
    });
    // A claim may be withdrawn meanwhile, so the batch is what was moved and not what was listed.
    const claims = await moveClaims(context, { id: { in: idsOf(due) } }, 'schedule', {
      note: reference,
      data: { batchId: id },
    });
    if (claims.length === 0) throw refuse.nothingToPay();
    const batch = await db.batch.update({
      where: { id },
      data: { total: totalOf(claims, currency), claimCount: claims.length },
    });
    const duplicates = await duplicatesIn(db, directory, id);
    if (duplicates.count > 0) context.warn(duplicatesWarning(duplicates));
    context.concerns(claims);
    context.undoWith(TOOLS.cancelBatch, { id });
    return { ...toBatchResult(context, batch), digest: hash('sha256', idsOf(claims).toSorted().join()) };
  },
  present: presentBatch,
});

async function onlyCurrencyDue(db: Db, upTo: string | undefined): Promise<string> {
  const due = await dueByCurrency(db);
  if (!due[0]) {
    const held = await db.claim.count({ where: { ...HELD, status: 'approved' } });
    throw held > 0 ? heldRefusal(held) : refuse.nothingToPay();
  }
  if (due.length === 1) return due[0].currency;
  throw refuse.severalCurrencies(
    { currencies: format.list(due.map(({ currency }) => currency)) },
    { alternatives: due.map((each) => createButton(each, upTo)) },
  );
}
