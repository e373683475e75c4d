import type { Locale } from '@atrium/contracts';
import { button, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toAmount } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { isoDate } from '../common/dates.js';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { PayLineKind } from '../generated/prisma/enums.js';
import { type Employee, ownerSchema } from '../people/employees.js';
import type { Lookup } from '../people/find-employee.js';
import { messages } from './messages.js';
import { payItemName } from './pay-items.js';
import { refuse } from './refusals.js';

export const payslipSchema = z.object({
  id: z.string(),
  employee: ownerSchema,
  month: z.string(),
  version: z.number(),
  status: z.enum(['draft', 'published', 'withdrawn']),
  paidOn: z.string().nullable(),
  currency: z.string(),
  gross: z.string(),
  net: z.string(),
  lines: z.array(z.object({ kind: z.enum(PayLineKind), label: z.string(), amount: z.string() })),
});
export type Payslip = z.infer<typeof payslipSchema>;

type PayslipCall = Pick<Lookup, 'tool'> & { input: { month?: string } };

export const NEWEST_FIRST = [{ month: 'desc' as const }, { version: 'desc' as const }];

export const PUBLISHED = { publishedAt: { not: null }, withdrawnAt: null };

export const WHOLE_PAYSLIP = {
  lines: { orderBy: { position: 'asc' } },
  employee: { select: { id: true, name: true, staffNumber: true } },
} satisfies Prisma.PayslipInclude;
export type PayslipRow = Prisma.PayslipGetPayload<{ include: typeof WHOLE_PAYSLIP }>;

const publishedFor = ({ id }: Employee): Prisma.PayslipWhereInput => ({ employeeId: id, ...PUBLISHED });

export const monthOf = (column: Date): string => fromDateColumn(column).toPlainYearMonth().toString();
export const monthColumn = (month: string): Date => toDateColumn(`${month}-01`);

export function toPayslip(row: PayslipRow, locale: Locale): Payslip {
  const { id, employee, version, currency } = row;
  return {
    id,
    employee,
    version,
    currency,
    status: row.withdrawnAt ? 'withdrawn' : row.publishedAt ? 'published' : 'draft',
    month: monthOf(row.month),
    paidOn: row.paidOn && isoDate(row.paidOn),
    gross: toAmount(row.gross, currency),
    net: toAmount(row.net, currency),
    lines: row.lines.map(({ kind, code, label, amount }) => ({
      kind,
      label: payItemName(code)?.(locale) ?? label,
      amount: toAmount(amount, currency),
    })),
  };
}

/** The newest published version of each month in a range, the latest month first. */
export async function publishedPayslips(
  { db, caller }: Context,
  employee: Employee,
  months: Prisma.DateTimeFilter | undefined,
  count: number,
): Promise<Payslip[]> {
  const newest = await db.payslip.groupBy({
    by: ['month'],
    where: { ...publishedFor(employee), month: months },
    _max: { version: true },
    orderBy: { month: 'desc' },
    take: count,
  });
  const rows = await db.payslip.findMany({
    where: {
      ...publishedFor(employee),
      OR: newest.map(({ month, _max }) => ({ month, version: _max.version ?? 0 })),
    },
    orderBy: NEWEST_FIRST,
    include: WHOLE_PAYSLIP,
  });
  return newest.length > 0 ? rows.map((row) => toPayslip(row, caller.locale)) : [];
}

/** The newest published version of a month's payslip, by default of the latest month that has one. */
export async function publishedPayslip(
  context: Context,
  employee: Employee,
  call: PayslipCall,
): Promise<Payslip> {
  const { month } = call.input;
  const row = await context.db.payslip.findFirst({
    where: { ...publishedFor(employee), month: month ? monthColumn(month) : undefined },
    orderBy: NEWEST_FIRST,
    include: WHOLE_PAYSLIP,
  });
  if (!row) throw await notPublished(context, employee, call);
  return toPayslip(row, context.caller.locale);
}

/** The same answer whether there is a draft or nothing at all. */
async function notPublished(
  { db }: Context,
  employee: Employee,
  { tool, input }: PayslipCall,
): Promise<Refusal> {
  const row = await db.payslip.findFirst({
    where: publishedFor(employee),
    orderBy: NEWEST_FIRST,
    select: { month: true },
  });
  if (!row || !input.month) return refuse.noneYet();

  const latest = { month: format.month(monthOf(row.month)) };
  return refuse.noneFor(
    { month: format.month(input.month), latest: latest.month },
    { alternatives: [button(messages.cardTitle(latest), tool, { ...input, month: monthOf(row.month) })] },
  );
}
