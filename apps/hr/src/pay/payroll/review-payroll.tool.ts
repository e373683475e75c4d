import {
  type BlockDraft,
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  pagingOutput,
  showMore,
  tableInput,
  type TableWindow,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Decimal, toAmount } from '@atrium/money';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../../db.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { messages as payMessages } from '../messages.js';
import { monthColumn, monthOf, payslipSchema, PUBLISHED, toPayslip, WHOLE_PAYSLIP } from '../payslips.js';
import { stepButtons } from './list-payroll-runs.tool.js';
import { payrollMessages as messages } from './messages.js';
import { SAVE_PAYSLIP } from './save-payslip.tool.js';
import { writeLines } from './typed-lines.js';
import { reviewPayrollExamples } from './review-payroll.examples.js';

const NAME = 'hr_review_payroll';

const totalSchema = z.object({
  currency: z.string(),
  gross: z.string(),
  net: z.string(),
  drafts: z.number(),
  published: z.number(),
});
type Total = z.infer<typeof totalSchema>;

const reviewSchema = z.object({
  month: z.string(),
  /** Of each person's newest version. */
  totals: z.array(totalSchema),
  payslips: z.array(payslipSchema.extend({ revision: z.string(), netChange: z.string().nullable() })),
  ...pagingOutput,
});
type Review = z.infer<typeof reviewSchema>;

function buttons({
  employee,
  month,
  revision,
  lines,
  net,
  currency,
  paidOn,
}: Review['payslips'][number]): FollowUpDraft[] {
  const whose = { month, employee: employee.staffNumber };
  const values = {
    net,
    currency,
    version: revision,
    paidOn: paidOn ?? undefined,
    earnings: writeLines('earning', lines),
    deductions: writeLines('deduction', lines),
  };
  return [
    { label: payMessages.open(), tool: 'hr_get_payslip_versions', arguments: whose },
    { label: messages.correct(), tool: SAVE_PAYSLIP, arguments: { ...whose, ...values } },
  ];
}

function blocksOf({ totals, payslips }: Review): BlockDraft[] {
  const items = totals.flatMap(({ currency, gross, net }) => [
    { label: payMessages.gross(), value: format.money(gross, currency) },
    { label: payMessages.net(), value: format.money(net, currency) },
  ]);
  const columns = [
    { label: peopleMessages.employee(), sort: 'name' },
    { label: payMessages.staffNumber(), sort: 'staffNumber' },
    { label: messages.status(), sort: 'status' },
    { label: payMessages.gross(), numeric: true, sort: 'gross' },
    { label: payMessages.net(), numeric: true, sort: 'net' },
    { label: messages.change(), numeric: true },
  ];
  const rows = payslips.map((payslip) => {
    const { employee, status, gross, net, netChange, currency } = payslip;
    const figures = [gross, net, netChange].map((amount) =>
      amount === null ? '–' : format.money(amount, currency),
    );
    return {
      cells: [employee.name, employee.staffNumber, payMessages[status](), ...figures],
      followUps: buttons(payslip),
    };
  });
  return [
    ...(items.length > 0 ? [{ type: 'facts' as const, layout: 'figures' as const, items }] : []),
    { type: 'table', columns, rows },
  ];
}

const definition = defineTool({
  name: NAME,
  title: messages.reviewTitle(),
  description:
    "Each person's newest payslip of a month, drafts included, with the change in net pay and the totals.",
  permission: ['hr'],
  effect: 'read',
  private: true,
  atriumOnly: true,
  page: { group: 'admin', order: 61 },
  ...reviewPayrollExamples,
  input: z.object({
    month: field.month(payMessages.month(), 'By default the latest that has payslips').optional(),
    ...tableInput(['name', 'staffNumber', 'status', 'gross', 'net'], 'name'),
  }),
  output: reviewSchema,
  resolved: ({ month }) => ({ month }),
  present(review, { input }) {
    const { month, totals, nextCursor } = review;
    const title = messages.runOf({ month: format.month(month) });
    const count = (state: 'drafts' | 'published'): number =>
      totals.reduce((sum, total) => sum + total[state], 0);
    return {
      text: title,
      card: {
        title,
        blocks: blocksOf(review),
        followUps: [
          { label: messages.enter(), tool: SAVE_PAYSLIP, arguments: { month, version: '0' } },
          ...stepButtons({ month, drafts: count('drafts'), published: count('published') }),
          ...showMore(NAME, input, nextCursor),
        ],
      },
    };
  },
});

async function totalsOf(db: Db, month: string): Promise<Total[]> {
  const totals = await db.$queryRaw<Total[]>`
    SELECT currency::text, sum(gross)::text AS gross, sum(net)::text AS net,
           count(*) FILTER (WHERE published_at IS NULL)::int AS drafts, count(published_at)::int AS published
    FROM (SELECT DISTINCT ON (employee_id) * FROM payslips WHERE month = ${`${month}-01`}::date AND withdrawn_at IS NULL
          ORDER BY employee_id, version DESC) AS newest
    GROUP BY currency ORDER BY currency`;
  return totals.map((total) => ({
    ...total,
    gross: toAmount(total.gross, total.currency),
    net: toAmount(total.net, total.currency),
  }));
}

function pageOfIds(
  db: Db,
  month: string,
  { sortBy, direction, contains = '', skip, take }: TableWindow,
): Promise<{ id: string }[]> {
  const pattern = `%${contains}%`;
  return db.$queryRaw`
    SELECT id FROM (
      SELECT newest.id, CASE ${sortBy}::text WHEN 'name' THEN name WHEN 'staffNumber' THEN staff_number END AS words,
             CASE ${sortBy}::text WHEN 'gross' THEN gross WHEN 'net' THEN net
               WHEN 'status' THEN (published_at IS NOT NULL)::int + (withdrawn_at IS NOT NULL)::int END AS figure
      FROM (SELECT DISTINCT ON (employee_id) * FROM payslips WHERE month = ${`${month}-01`}::date
            ORDER BY employee_id, version DESC) AS newest
      JOIN employees ON employees.id = employee_id
      WHERE name ILIKE ${pattern} OR staff_number ILIKE ${pattern} OR email ILIKE ${pattern}
    ) AS found
    ORDER BY CASE WHEN ${direction} = 'desc' THEN words END DESC, CASE WHEN ${direction} = 'desc' THEN figure END DESC,
             words, figure, id
    OFFSET ${skip} LIMIT ${take}`;
}

@Injectable()
export class ReviewPayrollTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, { db, now, caller }: Context): Promise<Review> {
    const latest = (await db.payslip.aggregate({ _max: { month: true } }))._max.month;
    const month = input.month ?? (latest ? monthOf(latest) : now.toPlainDate().toPlainYearMonth().toString());
    const window = tableWindow(input);
    const { rows, nextCursor } = toTablePage(await pageOfIds(db, month, window), window);
    const ids = rows.map(({ id }) => id);
    const stored = await db.payslip.findMany({ where: { id: { in: ids } }, include: WHOLE_PAYSLIP });
    const monthBefore = Temporal.PlainYearMonth.from(month).subtract({ months: 1 }).toString();
    const earlier = await db.payslip.findMany({
      where: {
        ...PUBLISHED,
        month: monthColumn(monthBefore),
        employeeId: { in: stored.map(({ employeeId }) => employeeId) },
      },
      orderBy: { version: 'desc' },
    });
    const payslips = stored
      .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((row) => {
        const payslip = toPayslip(row, caller.locale);
        const before = earlier.find(({ employeeId }) => employeeId === row.employeeId);
        const netChange =
          before?.currency === row.currency
            ? toAmount(new Decimal(payslip.net).minus(before.net.toString()), row.currency)
            : null;
        return { ...payslip, netChange, revision: String(row.revision) };
      });
    return { month, payslips, nextCursor, totals: await totalsOf(db, month) };
  }
}
