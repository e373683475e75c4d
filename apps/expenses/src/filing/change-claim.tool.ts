import { defineTool, field, Workflow } from '@atrium/mcp-kit';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { claimRequests } from '../claims/claim-store.js';
import { claimFields } from '../claims/fields.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { changeClaimExamples } from './change-claim.examples.js';
import { filedClaim } from './filed-claim.js';
import { Filing, lockFiling } from './filing.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const changeClaim = defineTool({
  ...filedClaim(messages.changeClaim(), messages.proposeChange),
  name: TOOLS.change,
  title: messages.changeClaim(),
  description:
    "Corrects one of the caller's claims that is waiting or was returned, or adds its receipt, and sends it for approval again. Give only what changes.",
  effect: 'change',
  ...changeClaimExamples,
  input: z.object({
    id: field.record(claimMessages.claim(), `Its id, from ${TOOLS.list}`, {
      listedBy: TOOLS.list,
      readBy: TOOLS.read,
    }),
    amount: field.amount(claimMessages.amount(), 'The new amount').optional(),
    currency: field.currency(claimMessages.currency(), 'The new currency').optional(),
    date: field.date(claimMessages.date(), 'The new day of the expense', { direction: 'past' }).optional(),
    category: field
      .choice(claimMessages.category(), 'The new category', { choices: categories.choices })
      .optional(),
    description: field.text(claimMessages.description(), 'The new description').optional(),
    merchant: claimFields.merchant,
    project: claimFields.project,
    receipt: field.file(claimMessages.receipt(), 'The id of an attached file').optional(),
  }),
  inject: { filing: Filing, workflow: Workflow },
  async run({ id, ...changes }, context, { filing, workflow }) {
    // This lock comes before the claim's, which `claimRequests.move` would take first.
    await lockFiling(context);
    const { request: claim } = await workflow.lockFor(context, claimRequests, 'change', { id });
    const { amount, currency, date, category } = changes;
    if (claim.kind !== 'expense' && (amount ?? currency ?? date ?? category)) throw refuse.calculatedClaim();
    return filing.refile(context, claim, changes);
  },
});
