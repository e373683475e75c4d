import { button, defineList, readCursor, toPage } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { messages as payMessages } from '../messages.js';
import { listPayrollRunsExamples } from './list-payroll-runs.examples.js';
import { messages } from './messages.js';
import { runButtons } from './run-steps.tools.js';

const runSchema = z.object({
  month: z.string(),
  drafts: z.number(),
  published: z.number(),
  /** People who were employed in that month and have neither. */
  missing: z.number(),
});
type Run = z.infer<typeof runSchema>;

export const listPayrollRuns = defineList({
  name: 'hr_list_payroll_runs',
  title: messages.runs(),
  description:
    'Each month that has payslips, the latest first, with how many are drafts, published and missing.',
  permission: ['hr'],
  atriumOnly: true,
  page: { group: 'admin', order: 60 },
  ...listPayrollRunsExamples,
  output: { runs: z.array(runSchema) },
  rows: 'runs',
  columns: [
    { label: payMessages.month(), cell: ({ month }) => format.month(month) },
    { label: messages.drafts(), cell: ({ drafts }) => format.number(drafts), numeric: true },
    { label: messages.publishedCount(), cell: ({ published }) => format.number(published), numeric: true },
    { label: messages.missing(), cell: ({ missing }) => format.number(missing), numeric: true },
  ],
  rowButtons: (run) => [
    button(messages.review(), 'hr_review_payroll', { month: run.month }),
    ...runButtons(run),
  ],
  buttons: () => [button(messages.enter(), 'hr_save_payslip')],
  text: () => messages.runs(),
  async run({ cursor, limit }, { db }) {
    const before = readCursor(cursor, z.iso.date()) ?? 'infinity';
    // The months are found by hopping along the index, so that only those on the page are counted.
    const found = await db.$queryRaw<Run[]>`
      WITH RECURSIVE months (month) AS (
        SELECT max(month) FROM payslips WHERE month < ${before}::date
        UNION ALL
        SELECT (SELECT max(month) FROM payslips WHERE month < months.month) FROM months WHERE month IS NOT NULL
      )
      SELECT to_char(run.month, 'YYYY-MM') AS month, counts.*
      FROM (SELECT month FROM months WHERE month IS NOT NULL LIMIT ${limit + 1}) AS run, LATERAL (
        SELECT count(*) FILTER (WHERE has_draft)::int AS drafts, count(*) FILTER (WHERE is_published)::int AS published,
               count(*) FILTER (WHERE NOT (has_draft OR is_published) AND is_employed)::int AS missing
        FROM (
          SELECT bool_or(state = 'draft') AS has_draft, bool_or(state = 'published') AS is_published,
                 bool_or(state = 'employed') AS is_employed
          FROM (
            SELECT employee_id, CASE WHEN published_at IS NULL THEN 'draft' ELSE 'published' END AS state
            FROM payslips WHERE month = run.month AND withdrawn_at IS NULL
            UNION ALL
            SELECT employee_id, 'employed' FROM employments
            WHERE first_day < run.month + interval '1 month' AND (last_day IS NULL OR last_day >= run.month)
          ) AS facts GROUP BY employee_id
        ) AS people
      ) AS counts
      ORDER BY run.month DESC`;
    const { rows, nextCursor } = toPage(found, limit, ({ month }) => `${month}-01`);
    return { runs: rows, nextCursor };
  },
});
