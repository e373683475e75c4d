import { button, type Column, type FollowUpDraft } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { todayOf } from '../calendar/history.js';
import { isoDate } from '../common/dates.js';
import type { Context } from '../db.js';
import type { Employee } from '../people/employees.js';
import { messages } from './messages.js';

export const delegationSchema = z.object({
  id: z.string(),
  delegate: z.string(),
  from: z.string(),
  to: z.string(),
});
export type Delegation = z.infer<typeof delegationSchema>;

export const delegationColumns: Column<Delegation>[] = [
  { label: messages.standIn(), cell: ({ delegate }) => delegate, person: ({ delegate }) => delegate },
  { label: messages.dates(), cell: ({ from, to }) => format.dates(from, to) },
];

export const endButton = ({ id }: Delegation): FollowUpDraft =>
  button(messages.end(), 'hr_end_delegation', { id });

/** Those that have not ended. Other departments learn of them with the person, and apply them on their days. */
export async function currentDelegations(
  { db, now }: Context,
  manager: Employee,
): Promise<(Delegation & { delegateId: string })[]> {
  const rows = await db.delegation.findMany({
    where: { employeeId: manager.id, lastDay: { gte: toDateColumn(todayOf(manager, now)) } },
    include: { delegate: { select: { name: true } } },
    orderBy: [{ firstDay: 'asc' }, { id: 'asc' }],
  });
  return rows.map(({ id, delegateId, delegate, firstDay, lastDay }) => ({
    id,
    delegateId,
    delegate: delegate.name,
    from: isoDate(firstDay),
    to: isoDate(lastDay),
  }));
}
