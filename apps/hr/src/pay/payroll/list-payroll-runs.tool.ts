import {
  defineTool,
  type FollowUpDraft,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  Tool,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { messages as payMessages } from '../messages.js';
import { payrollMessages as messages } from './messages.js';
import { SAVE_PAYSLIP } from './save-payslip.tool.js';
import { listPayrollRunsExamples } from './list-payroll-runs.examples.js';

const NAME = 'hr_list_payroll_runs';

const runSchema = z.object({
  month: z.string(),
  drafts: z.number(),
  published: z.number(),
  /** People who were employed in that month and have neither. */
  missing: z.number(),
});
type Run = z.infer<typeof runSchema>;

export function stepButtons({ month, drafts, published }: Omit<Run, 'missing'>): FollowUpDraft[] {
  const steps = [
    ...(drafts > 0 ? (['publish', 'discard'] as const) : []),
    ...(published > 0 ? (['withdraw'] as const) : []),
  ];
  return steps.map((step) => ({
    label: messages[step](),
    tool: `hr_${step}_payslips`,
    arguments: { month },
  }));
}

const definition = defineTool({
  name: NAME,
  title: messages.runs(),
  description:
    'Each month that has payslips, the latest first, with how many are drafts, published and missing.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 60 },
  ...listPayrollRunsExamples,
  input: z.object(pagingInput),
  output: z.object({ runs: z.array(runSchema), ...pagingOutput }),
  present({ runs, nextCursor }, { input }) {
    const counts = [messages.drafts(), messages.publishedCount(), messages.missing()];
    const columns = [{ label: payMessages.month() }, ...counts.map((label) => ({ label, numeric: true }))];
    const rows = runs.map((run) => ({
      cells: [format.month(run.month), ...[run.drafts, run.published, run.missing].map(format.number)],
      followUps: [
        { label: messages.review(), tool: 'hr_review_payroll', arguments: { month: run.month } },
        ...stepButtons(run),
      ],
    }));
    return {
      text: messages.runs(),
      card: {
        title: messages.runs(),
        blocks: [{ type: 'table', columns, rows }],
        followUps: [
          { label: messages.enter(), tool: SAVE_PAYSLIP, arguments: {} },
          ...showMore(NAME, input, nextCursor),
        ],
      },
    };
  },
});

@Injectable()
export class ListPayrollRunsTool {
  @Tool(definition)
  async run(
    { cursor, limit }: InputOf<typeof definition>,
    { db }: Context,
  ): Promise<OutputOf<typeof definition>> {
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
  }
}
