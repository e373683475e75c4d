import { hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  type BlockDraft,
  defineTool,
  field,
  type InputOf,
  note,
  type OutputOf,
  type Text,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { sum, toAmount } from '@atrium/money';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { refuseBackwardRange, refuseUnknownCurrency } from '../claims/checks.js';
import { sentences } from '../claims/claim-card.js';
import { messages as claimMessages } from '../claims/messages.js';
import type { Context } from '../db.js';
import { ClaimAccess } from '../decisions/claim-access.js';
import { getSpendExamples } from './get-spend.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { type Slice, spendOf } from './spend.js';

const MOST_YEARS = 5;
const MOST_PROJECTS = 20;
/** For a company with no people and no claims yet, whose report is empty in any currency. */
const CURRENCY_OF_LAST_RESORT = 'EUR';

const NOTHING = { amount: '0', undecided: '0', count: 0, unconverted: 0 };

const shares = z.array(z.object({ key: z.string().nullable(), amount: z.string(), count: z.number() }));

const getSpend = defineTool({
  name: 'expenses_get_spend',
  title: messages.spend(),
  description:
    "Totals of expense claims by category, project and month, in one currency: the company's for finance, and their team's for a manager. By default the last twelve months.",
  permission: ['manager', 'finance'],
  effect: 'read',
  page: { group: 'team', order: 60 },
  ...getSpendExamples,
  input: z.object({
    from: field.date(claimMessages.from(), 'The first expense date', { direction: 'past' }).optional(),
    to: field
      .date(claimMessages.to(), 'The last expense date', { direction: 'past', endOf: 'from' })
      .optional(),
    currency: field.currency(messages.reportIn(), "By default the caller's office currency").optional(),
    category: field
      .choice(claimMessages.category(), 'Only this category', { choices: categories.choices })
      .optional(),
    project: field.text(claimMessages.project(), 'Only this project').optional(),
  }),
  output: z.object({
    scope: z.enum(['company', 'team']),
    from: z.string(),
    to: z.string(),
    currency: z.string(),
    total: z.string(),
    undecided: z.string(),
    count: z.number(),
    unconverted: z.number().describe('Claims with no rate, which the amounts leave out'),
    byCategory: shares,
    byProject: shares.describe(`The ${MOST_PROJECTS} largest`),
    otherProjects: z.string().nullable(),
    byMonth: shares,
  }),
  present(spend) {
    const { currency, count, unconverted, otherProjects } = spend;
    const dates = format.dates(spend.from, spend.to);
    const bar = (label: Text, amount: string) => ({
      label,
      value: Number(amount),
      text: format.money(amount, currency),
    });
    const lead = messages.summary({ dates, count, total: format.money(spend.total, currency) });
    const gaps = unconverted > 0 ? [messages.unconverted({ count: unconverted, currency })] : [];
    const blocks: BlockDraft[] = [
      {
        type: 'facts',
        layout: 'figures',
        items: [
          { label: messages.total(), value: format.money(spend.total, currency) },
          { label: messages.undecided(), value: format.money(spend.undecided, currency) },
        ],
      },
      ...gaps.map((text): BlockDraft => note(text, 'warning')),
      {
        type: 'bars',
        label: messages.byCategory(),
        items: spend.byCategory.map(({ key, amount }) => bar(categories.labelOf(key ?? ''), amount)),
      },
      {
        type: 'bars',
        label: messages.byProject(),
        items: [
          ...spend.byProject.map(({ key, amount }) => bar(key ?? messages.noProject(), amount)),
          ...(otherProjects ? [bar(messages.otherProjects(), otherProjects)] : []),
        ],
      },
      {
        type: 'bars',
        label: messages.byMonth(),
        items: spend.byMonth.map(({ key, amount }) => bar(format.month(key ?? ''), amount)),
      },
    ];
    return {
      text: sentences([lead, ...gaps]),
      card: {
        title: spend.scope === 'team' ? messages.teamSpend() : messages.spend(),
        subtitle: dates,
        blocks: count > 0 ? blocks : [note(lead)],
      },
    };
  },
});

@Injectable()
export class GetSpend {
  constructor(
    private readonly directory: Directory,
    private readonly access: ClaimAccess,
  ) {}

  @Tool(getSpend)
  async get(input: InputOf<typeof getSpend>, context: Context): Promise<OutputOf<typeof getSpend>> {
    const { to = context.now.toPlainDate().toString(), project } = input;
    const last = Temporal.PlainDate.from(to);
    const { from = last.with({ day: 1 }).subtract({ months: 11 }).toString() } = input;
    refuseBackwardRange(from, to);
    if (from < last.subtract({ years: MOST_YEARS }).toString())
      throw refuse.rangeTooLong({ years: MOST_YEARS });
    const currency = input.currency ?? (await this.usualCurrency(context));
    refuseUnknownCurrency(currency);

    const employeeIds = hasRole(context.caller, 'finance')
      ? undefined
      : await this.access.requesters(context);
    const category = input.category && categories.read(input.category);
    const slices = await spendOf(context.db, { from, to, currency, employeeIds, category, project });
    const by = (kind: Slice['by']): Slice[] =>
      slices
        .filter((slice) => slice.by === kind)
        .map((slice) => ({ ...slice, amount: toAmount(slice.amount, currency) }));
    const { amount, undecided, count, unconverted } = by('all')[0] ?? NOTHING;
    const smaller = by('project')
      .slice(MOST_PROJECTS)
      .map((slice) => slice.amount);
    return {
      scope: employeeIds ? 'team' : 'company',
      from,
      to,
      currency,
      total: amount,
      undecided: toAmount(undecided, currency),
      count,
      unconverted,
      byCategory: by('category'),
      byProject: by('project').slice(0, MOST_PROJECTS),
      otherProjects: smaller.length > 0 ? toAmount(sum(smaller), currency) : null,
      byMonth: by('month'),
    };
  }

  private async usualCurrency({ db, caller }: Context): Promise<string> {
    const person = caller.employeeId ? await this.directory.get(db, caller.employeeId) : undefined;
    if (person) return person.office.currency;
    return (
      (await db.claim.findFirst({ orderBy: { spentOn: 'desc' } }))?.homeCurrency ?? CURRENCY_OF_LAST_RESORT
    );
  }
}
