import { Directory } from '@atrium/directory';
import { defineTool, field, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { refuseBackwardRange, refuseFuture } from '../claims/checks.js';
import { presentFiled } from '../claims/claim-card.js';
import { claimSchema, termsOf, toResult } from '../claims/claim.js';
import { Filing, lockFiling } from '../claims/filing.js';
import { VOID } from '../claims/lifecycle.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { claimPerDiemExamples } from './claim-per-diem.examples.js';
import { messages } from './messages.js';
import { requirePrice } from './price.js';
import { refuse } from './refusals.js';

const MOST_DAYS = 62;

export const claimPerDiem = defineTool({
  name: TOOLS.perDiem,
  title: messages.claimPerDiem(),
  description:
    "Claims the daily allowance for a business trip that is over. Give its first and last day; the server works out the amount at the office's rate.",
  permission: 'signed-in',
  effect: 'add',
  ...claimPerDiemExamples,
  input: z.object({
    from: field.date(claimMessages.from(), "The trip's first day", { direction: 'past' }),
    to: field.date(claimMessages.to(), 'Its last day, included', { direction: 'past', endOf: 'from' }),
    description: field.summary(messages.trip(), 'Where to, or why').optional(),
    project: field.text(claimMessages.project(), 'The project to charge').optional(),
  }),
  output: claimSchema,
  resolved: ({ description }) => ({ description }),
  terms: termsOf,
  inject: { directory: Directory, filing: Filing },
  async run(input, context, { directory, filing }) {
    const {
      from,
      to,
      project,
      description = messages.kind({ kind: 'per_diem' })(context.caller.locale),
    } = input;
    refuseBackwardRange(from, to);
    refuseFuture(to, context.now);
    const days = Temporal.PlainDate.from(from).until(to).days + 1;
    if (days > MOST_DAYS) throw refuse.tooManyDays({ most: MOST_DAYS });

    await lockFiling(context);
    const { currency } = (await directory.caller(context)).office;
    const kind = 'per_diem';
    const { amount, ...price } = await requirePrice(context.db, {
      kind,
      currency,
      date: from,
      quantity: String(days),
    });
    await refuseDaysClaimed(context, from, to);
    const allowance = { kind, ...price };
    return toResult(
      await filing.file(context, {
        amount,
        date: from,
        category: 'travel',
        description,
        project,
        allowance,
      }),
    );
  },
  present: (claim, { preview }) =>
    presentFiled(claim, preview, { title: messages.claimPerDiem(), question: claimMessages.propose }),
});

async function refuseDaysClaimed(context: Context, from: string, to: string): Promise<void> {
  const [taken] = await context.db.$queryRaw<{ first: string; last: string }[]>`
    SELECT to_char(spent_on, 'YYYY-MM-DD') AS first, to_char(spent_on + quantity::int - 1, 'YYYY-MM-DD') AS last
    FROM claims
    WHERE employee_id = ${context.employeeId}::uuid AND kind = 'per_diem' AND status <> ALL(${VOID})
      AND spent_on <= ${to}::date AND spent_on + quantity::int > ${from}::date
    ORDER BY spent_on LIMIT 1`;
  if (!taken) return;
  const reason = messages.overlaps({ dates: format.dates(taken.first, taken.last) });
  throw new Refusal({ code: 'days_already_claimed', status: 409, reason, nextStep: messages.otherDays() });
}
