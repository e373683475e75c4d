import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { claimFields } from '../claims/fields.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { filedClaim } from './filed-claim.js';
import { Filing } from './filing.js';
import { messages } from './messages.js';
import { submitClaimExamples } from './submit-claim.examples.js';

const input = z.object({
  amount: field.amount(claimMessages.amount(), 'A decimal string, such as 42.50'),
  currency: field.currency(messages.currencyOrOffice(), "ISO 4217; by default the office's").optional(),
  date: field.date(claimMessages.date(), 'The day of the expense, YYYY-MM-DD', { direction: 'past' }),
  category: field.choice(claimMessages.category(), 'The kind of expense; a taxi is travel', {
    choices: categories.choices,
    fallback: 'other',
  }),
  description: field.summary(claimMessages.description(), "What it was for, in the caller's words"),
  merchant: claimFields.merchant,
  project: claimFields.project,
  receipt: field
    .file(claimMessages.receipt(), 'The id of an attached file', { readBy: TOOLS.readReceipt })
    .optional(),
});

export const submitClaim = defineTool({
  ...filedClaim(),
  name: TOOLS.submit,
  title: claimMessages.submitClaim(),
  description:
    'Submits a claim for one expense that the caller paid. Give the amount in the currency in which it was paid; the server converts it and checks the policy.',
  effect: 'add',
  featured: true,
  ...submitClaimExamples,
  input,
  resolved: ({ category, currency }) => ({ category, currency }),
  inject: { filing: Filing },
  run: (expense, context, { filing }) => filing.file(context, expense),
});

/** A refusal by the policy offers it. */
export const requestException = defineTool({
  ...filedClaim(),
  name: TOOLS.requestException,
  title: messages.askForException(),
  description:
    'Submits a claim that the policy refused, as an exception. Only with a reason that the user gave: ask for one. Finance decides it after the manager.',
  effect: 'add',
  atriumOnly: true,
  input: input.extend({
    justification: field.longText(
      claimMessages.justification(),
      "Why the rule cannot be met, in the user's words",
    ),
  }),
  resolved: ({ category, currency }) => ({ category, currency }),
  inject: { filing: Filing },
  run: (expense, context, { filing }) => filing.file(context, expense),
});
