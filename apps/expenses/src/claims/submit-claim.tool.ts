import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { messages as policyMessages } from '../policy/messages.js';
import { categories } from './categories.js';
import { presentFiled } from './claim-card.js';
import { claimSchema, termsOf, toResult } from './claim.js';
import { Filing } from './filing.js';
import { messages } from './messages.js';
import { TOOLS } from './tool-names.js';
import { submitClaimExamples } from './submit-claim.examples.js';

const input = z.object({
  amount: field.amount(messages.amount(), 'A decimal string, such as 42.50'),
  currency: field.currency(messages.currencyOrOffice(), "ISO 4217; by default the office's").optional(),
  date: field.date(messages.date(), 'The day of the expense, YYYY-MM-DD', { direction: 'past' }),
  category: field.choice(messages.category(), 'The kind of expense; a taxi is travel', {
    choices: categories.choices,
    fallback: 'other',
  }),
  description: field.summary(messages.description(), "What it was for, in the caller's words"),
  merchant: field.text(messages.merchant(), 'Who was paid').optional(),
  project: field.text(messages.project(), 'The project to charge').optional(),
  receipt: field
    .file(messages.receipt(), 'The id of an attached file', { readBy: TOOLS.readReceipt })
    .optional(),
});

const submitClaim = defineTool({
  name: TOOLS.submit,
  title: messages.submitClaim(),
  description:
    'Submits a claim for one expense that the caller paid. Give the amount in the currency in which it was paid; the server converts it and checks the policy.',
  permission: 'signed-in',
  effect: 'add',
  featured: true,
  ...submitClaimExamples,
  input,
  output: claimSchema,
  resolved: ({ category, currency }) => ({ category, currency }),
  terms: termsOf,
  present: (claim, { preview }) => presentFiled(claim, preview),
});

/** A refusal by the policy offers it. */
const requestException = defineTool({
  name: TOOLS.requestException,
  title: policyMessages.askForException(),
  description:
    'Submits a claim that the policy refused, as an exception. Only with a reason that the user gave: ask for one. Finance decides it after the manager.',
  permission: 'signed-in',
  effect: 'add',
  atriumOnly: true,
  input: input.extend({
    justification: field.longText(
      messages.justification(),
      "Why the rule cannot be met, in the user's words",
    ),
  }),
  output: claimSchema,
  resolved: ({ category, currency }) => ({ category, currency }),
  terms: termsOf,
  present: (claim, { preview }) => presentFiled(claim, preview),
});

@Injectable()
export class SubmitClaim {
  constructor(private readonly filing: Filing) {}

  @Tool(submitClaim)
  async submit(
    expense: InputOf<typeof submitClaim>,
    context: Context,
  ): Promise<OutputOf<typeof submitClaim>> {
    return toResult(await this.filing.file(context, expense));
  }

  @Tool(requestException)
  submitAsException(
    expense: InputOf<typeof requestException>,
    context: Context,
  ): Promise<OutputOf<typeof requestException>> {
    return this.submit(expense, context);
  }
}
