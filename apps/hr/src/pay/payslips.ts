import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toAmount } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import { type Employee, ownerSchema } from '../people/employees.js';
import type { Lookup } from '../people/find-employee.js';
import { messages } from './messages.js';
import { payItemName } from './pay-items.js';

export const payslipSchema = z.object({
  id: z.string(),
  employee: ownerSchema,
  month: z.string(),
  version: z.number(),
  paidOn: z.string().nullable(),
  currency: z.string(),
  gross: z.string(),
  net: z.string(),
  lines: z.array(z.object({ kind: z.string(), label: z.string(), amount: z.string() })),
});
export type Payslip = z.infer<typeof payslipSchema>;

type PayslipCall = Pick<Lookup, 'tool'> & { input: { month?: string } };

const NEWEST_FIRST = [{ month: 'desc' as const }, { version: 'desc' as const }];

const publishedFor = ({ id }: Employee): { employeeId: string; publishedAt: { not: null } } => ({
  employeeId: id,
  publishedAt: { not: null },
});

const monthOf = (column: Date): string => fromDateColumn(column).toPlainYearMonth().toString();

/** The newest published version of a month's payslip, by default of the latest month that has one. */
export async function publishedPayslip(
  context: Context,
  employee: Employee,
  call: PayslipCall,
): Promise<Payslip> {
  const { month } = call.input;
  const row = await context.db.payslip.findFirst({
    where: { ...publishedFor(employee), month: month ? toDateColumn(`${month}-01`) : undefined },
    orderBy: NEWEST_FIRST,
    include: { lines: { orderBy: { position: 'asc' } } },
  });
  if (!row) throw await notPublished(context, employee, call);

  const { id, version, currency } = row;
  return {
    id,
    employee,
    version,
    currency,
    month: monthOf(row.month),
    paidOn: row.paidOn && fromDateColumn(row.paidOn).toString(),
    gross: toAmount(row.gross, currency),
    net: toAmount(row.net, currency),
    lines: row.lines.map(({ kind, code, label, amount }) => ({
      kind,
      label: payItemName(code)?.(context.caller.locale) ?? label,
      amount: toAmount(amount, currency),
    })),
  };
}

/** The same answer whether there is a draft or nothing at all. */
async function notPublished(
  { db }: Context,
  employee: Employee,
  { tool, input }: PayslipCall,
): Promise<Refusal> {
  const refusal = { code: 'payslip_not_found', status: 404 } as const;
  const row = await db.payslip.findFirst({
    where: publishedFor(employee),
    orderBy: NEWEST_FIRST,
    select: { month: true },
  });
  if (!row || !input.month)
    return new Refusal({ ...refusal, reason: messages.noneYet(), nextStep: messages.askHr() });

  const latest = { month: format.month(monthOf(row.month)) };
  return new Refusal({
    ...refusal,
    reason: messages.noneFor({ month: format.month(input.month) }),
    nextStep: messages.latestIs(latest),
    alternatives: [
      { label: messages.cardTitle(latest), tool, arguments: { ...input, month: monthOf(row.month) } },
    ],
  });
}
