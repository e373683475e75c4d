import { Directory } from '@atrium/directory';
import { defineTool, field, type InputOf, note, Resource, type Text, Tool } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { allowanceOn, KINDS, pays } from '../allowances/allowance.js';
import { messages as allowanceMessages } from '../allowances/messages.js';
import { categories } from '../claims/categories.js';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { sentences } from '../claims/claim-card.js';
import { messages as claimMessages } from '../claims/messages.js';
import type { Context } from '../db.js';
import { getPolicyExamples } from './get-policy.examples.js';
import { ANY, type Limits, limitsFor } from './limits.js';
import { messages } from './messages.js';

const limitsSchema = z.object({
  cap: z.string().nullable(),
  receiptFrom: z.string(),
  financeFrom: z.string(),
  oldestDays: z.number(),
});
const policySchema = z.object({
  currency: z.string(),
  general: limitsSchema,
  categories: z.array(limitsSchema.extend({ category: z.string() })),
  allowances: z.array(z.object({ kind: z.string(), unit: z.string(), rate: z.string() })),
});
type Policy = z.infer<typeof policySchema>;

function inWords(
  category: Text,
  { cap, receiptFrom, financeFrom, oldestDays }: Limits,
  currency: string,
): Message {
  return messages.limits({
    category,
    hasCap: String(cap !== null),
    cap: format.money(cap ?? '0', currency),
    receiptFrom: format.money(receiptFrom, currency),
    financeFrom: format.money(financeFrom, currency),
    days: oldestDays,
  });
}

const categoryLines = ({ categories: all, currency }: Policy): Message[] =>
  all.map((limits) => inWords(categories.labelOf(limits.category), limits, currency));

const allowanceLines = ({ allowances, currency }: Policy): Message[] =>
  allowances.map((each) =>
    allowanceMessages.kindPays({ kind: allowanceMessages.kind(each), pays: pays(each, currency) }),
  );

const getPolicy = defineTool({
  name: 'expenses_get_policy',
  title: messages.policy(),
  description:
    "The expense rules for the caller's office: each category's cap, from what amount a receipt or finance's approval is needed, how long one has to claim, and the mileage and per diem rates.",
  permission: 'signed-in',
  effect: 'read',
  ...getPolicyExamples,
  input: z.object({
    category: field
      .choice(claimMessages.category(), 'Only this category', { choices: categories.choices })
      .optional(),
    currency: field.currency(messages.officeCurrency(), "Another office's currency").optional(),
  }),
  output: policySchema,
  present(policy, { input }) {
    const money = (amount: string): Message => format.money(amount, policy.currency);
    const limits = input.category
      ? categoryLines(policy)
      : [inWords(messages.inGeneral(), policy.general, policy.currency)];
    const figures = [messages.cap(), messages.receiptFrom(), messages.financeFrom(), messages.oldestDays()];
    return {
      text: sentences([...limits, ...allowanceLines(policy)]),
      card: {
        title: messages.policy(),
        blocks: [
          {
            type: 'table',
            columns: [
              { label: claimMessages.category() },
              ...figures.map((label) => ({ label, numeric: true })),
            ],
            rows: policy.categories.map(({ category, cap, receiptFrom, financeFrom, oldestDays }) => ({
              cells: [
                categories.labelOf(category),
                cap ? money(cap) : messages.noCap(),
                money(receiptFrom),
                money(financeFrom),
                String(oldestDays),
              ],
            })),
          },
          note(sentences([...allowanceLines(policy), messages.exceptions()])),
        ],
      },
    };
  },
});

@Injectable()
export class GetPolicy {
  constructor(private readonly directory: Directory) {}

  @Tool(getPolicy)
  async get(input: InputOf<typeof getPolicy>, context: Context): Promise<Policy> {
    const { db, now } = context;
    const currency = input.currency ?? (await this.directory.caller(context)).office.currency;
    refuseUnknownCurrency(currency);
    const wanted = input.category
      ? [categories.read(input.category)]
      : categories.choices.map(({ value }) => value);
    const rules = await db.policyRule.findMany();
    const today = now.toPlainDate().toString();
    const allowances = wanted.includes('travel')
      ? await Promise.all(KINDS.map((kind) => allowanceOn(db, kind, currency, today)))
      : [];
    return {
      currency,
      general: limitsFor(rules, ANY, currency),
      categories: wanted.map((category) => ({ category, ...limitsFor(rules, category, currency) })),
      allowances: allowances.flatMap((each) => (each ? { ...each, rate: each.rate.toFixed() } : [])),
    };
  }

  @Resource({
    name: 'expenses_policy',
    uri: 'expenses://policy',
    title: messages.policy(),
    description: "The expense rules and allowances of the reader's office.",
    mimeType: 'text/markdown',
    permission: ['employee'],
  })
  async document(_variables: Record<string, string>, context: Context): Promise<Text> {
    const policy = await this.get({}, context);
    const lines = [...categoryLines(policy), ...allowanceLines(policy)];
    return (locale) =>
      [
        `# ${messages.policy()(locale)}`,
        lines.map((line) => `- ${line(locale)}`).join('\n'),
        messages.exceptions()(locale),
      ].join('\n\n');
  }
}
