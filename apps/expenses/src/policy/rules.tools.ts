import {
  type BlockDraft,
  button,
  defineTool,
  field,
  note,
  pagingOutput,
  requireVersion,
  tableInput,
  tableWindow,
  type Text,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { refuseUnknownCurrency } from '../claims/checks.js';
import { messages as claimMessages } from '../claims/messages.js';
import type { Context } from '../db.js';
import { lockBasis } from '../figures/basis.js';
import { Recalculation } from '../figures/recalculation.js';
import type { PolicyRule } from '../generated/prisma/client.js';
import { ANY, DEFAULT_LIMITS } from './limits.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { listRulesExamples, removeRuleExamples, saveRuleExamples } from './rules.examples.js';
import { warnOfUnusualRule } from './unusual.js';

const SAVE_RULE = 'expenses_save_rule';
const REMOVE_RULE = 'expenses_remove_rule';
const LONGEST_AGE = 3650;

/** What is left out applies to every category or currency, or is left to a wider rule. */
const ruleSchema = z.object({
  category: z.string().optional(),
  currency: z.string().optional(),
  cap: z.string().optional(),
  receiptFrom: z.string().optional(),
  financeFrom: z.string().optional(),
  oldestDays: z.number().optional(),
  version: z.string(),
});
type RuleResult = z.infer<typeof ruleSchema>;

const COLUMNS = [
  { label: claimMessages.category(), sort: 'category' },
  { label: messages.officeCurrency(), sort: 'currency' },
  ...[messages.cap(), messages.receiptFrom(), messages.financeFrom(), messages.oldestDays()].map((label) => ({
    label,
    numeric: true,
  })),
];

function cellsOf({ category, currency, cap, receiptFrom, financeFrom, oldestDays }: RuleResult): Text[] {
  const amounts = [cap, receiptFrom, financeFrom].map((amount) => {
    if (amount === undefined) return '';
    return currency ? format.money(amount, currency) : format.number(Number(amount));
  });
  return [
    category ? categories.labelOf(category) : messages.any(),
    currency ?? messages.any(),
    ...amounts,
    String(oldestDays ?? ''),
  ];
}

const ruleTable = (rule: RuleResult): BlockDraft => ({
  type: 'table',
  columns: COLUMNS.map(({ label }) => ({ label })),
  rows: [{ cells: cellsOf(rule) }],
});

const scope = {
  category: field
    .choice(claimMessages.category(), 'Leave it out for every category', { choices: categories.choices })
    .optional(),
  currency: field
    .currency(messages.officeCurrency(), 'For the offices that use it; leave it out for all')
    .optional(),
};

export const listRules = defineTool({
  name: 'expenses_list_rules',
  title: messages.rules(),
  description: 'The rules of the expense policy. Each limit comes from the narrowest rule that sets it.',
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 40, setupStep: 60 },
  ...listRulesExamples,
  input: z.object(tableInput(['category', 'currency'], 'category')),
  output: z.object({ rules: z.array(ruleSchema), count: z.number(), ...pagingOutput }),
  async run(input, { db, caller }) {
    const window = tableWindow(input);
    const all = await db.policyRule.findMany({
      orderBy: [{ [window.sortBy]: window.direction }, { category: 'asc' }, { currency: 'asc' }],
    });
    // There is at most a rule for each category and currency, and a search is for the labels that people see.
    const search = input.search?.toLowerCase() ?? '';
    const found = all
      .map(toRuleResult)
      .filter((rule) =>
        cellsOf(rule).some((cell) =>
          (typeof cell === 'string' ? cell : cell(caller.locale)).toLowerCase().includes(search),
        ),
      );
    const { rows, nextCursor } = toTablePage(found.slice(window.skip, window.skip + window.take), window);
    return { rules: rows, count: found.length, nextCursor };
  },
  present: ({ rules, count }) => ({
    text: messages.ruleCount({ count }),
    card: {
      title: messages.rules(),
      blocks: [
        {
          type: 'table',
          columns: COLUMNS,
          rows: rules.map((rule) => ({
            cells: cellsOf(rule),
            followUps: [
              button(messages.edit(), SAVE_RULE, rule),
              button(messages.remove(), REMOVE_RULE, {
                category: rule.category,
                currency: rule.currency,
                version: rule.version,
              }),
            ],
          })),
        },
        note(
          messages.defaults({
            receiptFrom: Number(DEFAULT_LIMITS.receiptFrom),
            financeFrom: Number(DEFAULT_LIMITS.financeFrom),
            days: DEFAULT_LIMITS.oldestDays,
          }),
        ),
      ],
      followUps: [button(messages.addRule(), SAVE_RULE, { version: '0' })],
    },
  }),
});

export const saveRule = defineTool({
  name: SAVE_RULE,
  title: messages.saveRule(),
  description:
    "Sets the expense policy's limits for a category and currency. Amounts are in the office's currency.",
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...saveRuleExamples,
  input: z.object({
    ...scope,
    cap: field.amount(messages.cap(), 'The most for one claim').optional(),
    receiptFrom: field
      .quantity(messages.receiptFrom(), 'From this amount a receipt is needed; 0 for always')
      .optional(),
    financeFrom: field
      .quantity(messages.financeFrom(), 'From this amount finance approves too; 0 for always')
      .optional(),
    oldestDays: field
      .custom('headCount', z.number().int().min(1).max(LONGEST_AGE))(messages.oldestDays(), 'The age limit')
      .optional(),
    version: field.version(),
    clear: field.clear(),
  }),
  output: ruleSchema,
  async stored(input, context: Context) {
    const { rule } = await lockRule(context, input);
    return rule ? toRuleResult(rule) : undefined;
  },
  inject: { recalculation: Recalculation },
  async run(input, context, { recalculation }) {
    const { cap = null, receiptFrom = null, financeFrom = null, oldestDays = null } = input;
    const limits = { cap, receiptFrom, financeFrom, oldestDays };
    if (Object.values(limits).every((limit) => limit === null)) throw refuse.emptyRule();
    if ([receiptFrom, financeFrom].some((limit) => limit?.startsWith('-'))) throw refuse.negativeLimit();
    const { key, where, rule } = await lockRule(context, input);
    if (!rule) context.undoWith(REMOVE_RULE, { category: input.category, currency: input.currency });
    if (rule && input.version === undefined) context.warn(messages.replacesRule());
    await warnOfUnusualRule(context, { ...key, ...limits });
    const { db } = context;
    await recalculation.around(context, { cause: 'policy' }, () =>
      db.policyRule.upsert({
        where,
        create: { ...key, ...limits },
        update: { ...limits, version: { increment: 1 } },
      }),
    );
    return toRuleResult(await db.policyRule.findUniqueOrThrow({ where }));
  },
  present: (rule, { preview }) => ({
    text: messages.ruleSaved({ preview }),
    card: { title: messages.saveRule(), blocks: [ruleTable(rule)] },
  }),
});

export const removeRule = defineTool({
  name: REMOVE_RULE,
  title: messages.removeRule(),
  description: "Removes the expense policy's rule for a category and currency, so that wider rules apply.",
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...removeRuleExamples,
  input: z.object({ ...scope, version: field.version() }),
  output: ruleSchema,
  inject: { recalculation: Recalculation },
  async run(input, context, { recalculation }) {
    const { where, rule } = await lockRule(context, input);
    if (!rule) throw refuse.ruleNotFound();
    context.undoWith(SAVE_RULE, { ...toRuleResult(rule), version: '0' });
    await recalculation.around(context, { cause: 'policy' }, () => context.db.policyRule.delete({ where }));
    return toRuleResult(rule);
  },
  present: (rule, { preview }) => ({
    text: messages.ruleRemoved({ preview }),
    card: { title: messages.removeRule(), blocks: [ruleTable(rule)] },
  }),
});

function toRuleResult(rule: PolicyRule): RuleResult {
  return {
    category: rule.category === ANY ? undefined : rule.category,
    currency: rule.currency === ANY ? undefined : rule.currency,
    cap: rule.cap?.toFixed(),
    receiptFrom: rule.receiptFrom?.toFixed(),
    financeFrom: rule.financeFrom?.toFixed(),
    oldestDays: rule.oldestDays ?? undefined,
    version: String(rule.version),
  };
}

async function lockRule({ db }: Context, { category, currency, version }: Partial<RuleResult>) {
  if (currency) refuseUnknownCurrency(currency);
  const key = { category: category ? categories.read(category) : ANY, currency: currency ?? ANY };
  await lockBasis(db);
  const where = { category_currency: key };
  const rule = await db.policyRule.findUnique({ where });
  requireVersion(version, rule?.version ?? 0);
  return { key, where, rule };
}
