import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { categories } from './categories.js';
import { changeClaimExamples } from './change-claim.examples.js';
import { presentFiled } from './claim-card.js';
import { lockOwnClaim, requireMove } from './claim-store.js';
import { claimSchema, termsOf, toResult } from './claim.js';
import { Filing, lockFiling } from './filing.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { TOOLS } from './tool-names.js';

export const changeClaim = defineTool({
  name: TOOLS.change,
  title: messages.changeClaim(),
  description:
    "Corrects one of the caller's claims that is waiting or was returned, or adds its receipt, and sends it for approval again. Give only what changes.",
  permission: 'signed-in',
  effect: 'change',
  ...changeClaimExamples,
  input: z.object({
    id: field.record(messages.claim(), `Its id, from ${TOOLS.list}`, { listedBy: TOOLS.list }),
    amount: field.amount(messages.amount(), 'The new amount').optional(),
    currency: field.currency(messages.currency(), 'The new currency').optional(),
    date: field.date(messages.date(), 'The new day of the expense', { direction: 'past' }).optional(),
    category: field
      .choice(messages.category(), 'The new category', { choices: categories.choices })
      .optional(),
    description: field.text(messages.description(), 'The new description').optional(),
    merchant: field.text(messages.merchant(), 'Who was paid').optional(),
    project: field.text(messages.project(), 'The project to charge').optional(),
    receipt: field.file(messages.receipt(), 'The id of an attached file').optional(),
  }),
  output: claimSchema,
  terms: termsOf,
  inject: { filing: Filing },
  async run({ id, ...changes }, context, { filing }) {
    await lockFiling(context);
    const claim = await lockOwnClaim(context, id);
    requireMove(claim, 'change');
    const { amount, currency, date, category } = changes;
    if (claim.kind !== 'expense' && (amount ?? currency ?? date ?? category)) throw refuse.calculatedClaim();
    return toResult(await filing.refile(context, claim, changes));
  },
  present: (claim, { preview }) =>
    presentFiled(claim, preview, { title: messages.changeClaim(), question: messages.proposeChange }),
});
