import { Directory } from '@atrium/directory';
import { defineTool, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { refuseBackwardRange, refuseFuture } from '../claims/checks.js';
import { claimFields } from '../claims/fields.js';
import { VOID } from '../claims/lifecycle.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { filedClaim } from '../filing/filed-claim.js';
import { Filing, lockFiling } from '../filing/filing.js';
import { requirePrice } from './allowance.js';
import { claimPerDiemExamples } from './claim-per-diem.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const kind = 'per_diem';
const MOST_DAYS = 62;

export const claimPerDiem = defineTool({
  ...filedClaim(claimMessages.claimPerDiem()),
  name: TOOLS.perDiem,
  title: claimMessages.claimPerDiem(),
  description:
    "Claims the daily allowance for a business trip that is over. Give its first and last day; the server works out the amount at the office's rate.",
  effect: 'add',
  ...claimPerDiemExamples,
  input: z.object({
    from: field.date(claimMessages.from(), "The trip's first day", { direction: 'past' }),
    to: field.date(claimMessages.to(), 'Its last day, included', { direction: 'past', endOf: 'from' }),
    description: field.summary(messages.trip(), 'Where to, or why').optional(),
    project: claimFields.project,
  }),
  resolved: ({ description }) => ({ description }),
  inject: { directory: Directory, filing: Filing },
  async run(input, context, { directory, filing }) {
    const { from, to, project, description = messages.kind({ kind })(context.caller.locale) } = input;
    refuseBackwardRange(from, to);
    refuseFuture(to, context.now);
    const days = Temporal.PlainDate.from(from).until(to).days + 1;
    if (days > MOST_DAYS) throw refuse.tooManyDays({ most: MOST_DAYS });

    await lockFiling(context);
    const { currency } = (await directory.caller(context)).office;
    const { amount, ...price } = await requirePrice(context.db, {
      kind,
      currency,
      date: from,
      quantity: `${days}`,
    });
    await refuseDaysClaimed(context, from, to);
    const allowance = { kind, ...price };
    return filing.file(context, { amount, date: from, category: 'travel', description, project, allowance });
  },
});

async function refuseDaysClaimed(context: Context, from: string, to: string): Promise<void> {
  const [taken] = await context.db.$queryRaw<{ first: string; last: string }[]>`
    SELECT to_char(spent_on, 'YYYY-MM-DD') AS first, to_char(spent_on + quantity::int - 1, 'YYYY-MM-DD') AS last
    FROM claims
    WHERE employee_id = ${context.employeeId}::uuid AND kind = 'per_diem' AND status <> ALL(${VOID})
      AND spent_on <= ${to}::date AND spent_on + quantity::int > ${from}::date
    ORDER BY spent_on LIMIT 1`;
  if (taken) throw refuse.daysAlreadyClaimed({ dates: format.dates(taken.first, taken.last) });
}
