import { Directory } from '@atrium/directory';
import { defineTool, field, note, table } from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { claimFilters } from '../claims/fields.js';
import { messages as claimMessages } from '../claims/messages.js';
import { getPolicyExamples } from './get-policy.examples.js';
import { messages } from './messages.js';
import { allowanceLines, categoryLines, limitsInWords, policySchema, readPolicy } from './policy.js';

export const getPolicy = defineTool({
  name: 'expenses_get_policy',
  title: claimMessages.policy(),
  description:
    "The expense rules for the caller's office: each category's cap, from what amount a receipt or finance's approval is needed, how long one has to claim, and the mileage and per diem rates.",
  permission: 'signed-in',
  effect: 'read',
  ...getPolicyExamples,
  input: z.object({
    category: claimFilters.category,
    currency: field.currency(claimMessages.officeCurrency(), "Another office's currency").optional(),
  }),
  output: policySchema,
  present(policy, { input }) {
    const money = (amount: string): Message => format.money(amount, policy.currency);
    const limits = input.category
      ? categoryLines(policy)
      : [limitsInWords(messages.inGeneral(), policy.general, policy.currency)];
    const limitsTable = table(policy.categories, [
      { label: claimMessages.category(), cell: (row) => categories.labelOf(row.category) },
      { label: messages.cap(), cell: (row) => (row.cap ? money(row.cap) : messages.noCap()), numeric: true },
      { label: messages.receiptFrom(), cell: (row) => money(row.receiptFrom), numeric: true },
      { label: messages.financeFrom(), cell: (row) => money(row.financeFrom), numeric: true },
      { label: messages.oldestDays(), cell: (row) => String(row.oldestDays), numeric: true },
    ]);
    return {
      text: sentences(...limits, ...allowanceLines(policy)),
      card: {
        title: claimMessages.policy(),
        blocks: [limitsTable, note(sentences(...allowanceLines(policy), messages.exceptions()))],
      },
    };
  },
  inject: { directory: Directory },
  run: (input, context, { directory }) => readPolicy(context, directory, input),
});
