import { hasRole } from '@atrium/contracts';
import { type AnsweredPrompt, compact, field, Prompt } from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { Temporal, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { VOID } from '../claims/lifecycle.js';
import type { Context, Db } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { messages } from './messages.js';

/** Until this day, the month being closed is the one before. */
const CLOSING_DAYS = 10;

const input = z.object({
  month: field.month(messages.monthEnd(), 'YYYY-MM; by default the month being closed').optional(),
});

/** Batches are the console's, which no model reaches, so the prompt carries their figures. */
async function backlogOf(db: Db, to: string): Promise<Message> {
  const count = (where: Prisma.ClaimWhereInput): Promise<number> =>
    db.claim.count({ where: { ...where, spentOn: { lte: toDateColumn(to) } } });
  return messages.financeCheck({
    to,
    undecided: await count({ status: { in: ['submitted', 'escalated'] } }),
    unconverted: await count({ homeAmount: null, status: { notIn: VOID } }),
    due: await count({ status: 'approved' }),
    scheduled: await count({ status: 'scheduled' }),
  });
}

@Injectable()
export class MonthEnd {
  @Prompt({
    name: 'expenses_month_end_check',
    title: messages.monthEnd(),
    description: "Goes through a month's claims: one's own, those to approve, and for finance those to pay.",
    permission: ['employee', 'finance'],
    input,
  })
  async check({ month }: z.infer<typeof input>, { db, caller, now }: Context): Promise<AnsweredPrompt> {
    const day = month
      ? Temporal.PlainDate.from(`${month}-01`)
      : now.toPlainDate().subtract({ days: CLOSING_DAYS });
    const range = {
      from: day.with({ day: 1 }).toString(),
      to: day.with({ day: day.daysInMonth }).toString(),
    };
    const decides = hasRole(caller, 'manager', 'finance');
    const text = sentences(
      Boolean(caller.employeeId) &&
        messages.ownCheck({ ...range, month: format.month(range.from.slice(0, 7)) }),
      decides && messages.deciderCheck(range),
      hasRole(caller, 'finance') && (await backlogOf(db, range.to)),
      messages.changeNothing(),
    );
    const reads = compact([
      Boolean(caller.employeeId) && { tool: 'expenses_list_claims', arguments: range },
      Boolean(caller.employeeId) && { tool: 'expenses_get_policy', arguments: {} },
      decides && { tool: 'approvals_list', arguments: {} },
      decides && { tool: 'expenses_get_spend', arguments: range },
      hasRole(caller, 'finance') && { tool: 'expenses_list_batches', arguments: {} },
    ]);
    return { text, reads };
  }
}
