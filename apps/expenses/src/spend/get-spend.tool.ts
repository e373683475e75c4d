import { hasRole } from '@atrium/contracts';
import { Approvers, Directory } from '@atrium/directory';
import { defineTool, field } from '@atrium/mcp-kit';
import { sum, toAmount } from '@atrium/money';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { refuseBackwardRange, refuseUnknownCurrency } from '../claims/checks.js';
import { claimFilters } from '../claims/fields.js';
import { messages as claimMessages } from '../claims/messages.js';
import type { Context } from '../db.js';
import { getSpendExamples } from './get-spend.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { MOST_PROJECTS, presentSpend, spendSchema } from './spend-card.js';
import { type Slice, spendOf } from './spend.js';

const MOST_YEARS = 5;
/** For a company with no people and no claims yet, whose report is empty in any currency. */
const CURRENCY_OF_LAST_RESORT = 'EUR';

const NOTHING = { amount: '0', undecided: '0', count: 0, unconverted: 0 };

export const getSpend = defineTool({
  name: 'expenses_get_spend',
  title: messages.spend(),
  description:
    "Totals of expense claims by category, project and month, in one currency: the company's for finance, and their team's for a manager. By default the last twelve months.",
  permission: ['manager', 'finance'],
  effect: 'read',
  page: { group: 'team', order: 60 },
  ...getSpendExamples,
  input: z.object({
    from: claimFilters.from,
    to: claimFilters.to,
    currency: field.currency(messages.reportIn(), "By default the caller's office currency").optional(),
    category: claimFilters.category,
    project: field.text(claimMessages.project(), 'Only this project').optional(),
  }),
  output: spendSchema,
  present: presentSpend,
  inject: { directory: Directory, approvers: Approvers },
  async run(input, context, { directory, approvers }) {
    const { db, caller, now } = context;
    const { to = now.toPlainDate().toString(), project } = input;
    const last = Temporal.PlainDate.from(to);
    const { from = last.with({ day: 1 }).subtract({ months: 11 }).toString() } = input;
    refuseBackwardRange(from, to);
    if (from < last.subtract({ years: MOST_YEARS }).toString())
      throw refuse.rangeTooLong({ years: MOST_YEARS });
    const currency = input.currency ?? (await usualCurrency(context, directory));
    refuseUnknownCurrency(currency);

    const team = async (): Promise<string[]> =>
      caller.employeeId ? approvers.requestersFor(db, caller.employeeId, now.toInstant()) : [];
    const employeeIds = hasRole(caller, 'finance') ? undefined : await team();
    const category = input.category && categories.read(input.category);
    const slices = await spendOf(db, { from, to, currency, employeeIds, category, project });
    const by = (kind: Slice['by']): Slice[] =>
      slices
        .filter((slice) => slice.by === kind)
        .map((slice) => ({ ...slice, amount: toAmount(slice.amount, currency) }));
    const { amount, undecided, count, unconverted } = by('all')[0] ?? NOTHING;
    const smaller = by('project')
      .slice(MOST_PROJECTS)
      .map((slice) => slice.amount);
    return {
      scope: employeeIds ? ('team' as const) : ('company' as const),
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
  },
});

async function usualCurrency({ db, caller }: Context, directory: Directory): Promise<string> {
  const person = caller.employeeId ? await directory.get(db, caller.employeeId) : undefined;
  if (person) return person.office.currency;
  return (
    (await db.claim.findFirst({ orderBy: { spentOn: 'desc' } }))?.homeCurrency ?? CURRENCY_OF_LAST_RESORT
  );
}
