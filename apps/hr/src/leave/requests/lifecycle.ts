import { defineRequests } from '@atrium/mcp-kit';
import { type Temporal, toDateColumn } from '@atrium/time';
import { isoDate } from '../../common/dates.js';
import type { Employee } from '../../people/employees.js';
import { lockAccount } from '../ledger/accounts.js';
import { messages, statusName } from './messages.js';
import { refuse } from './refusals.js';
import { type RequestRow, WHOLE_REQUEST } from './stored-request.js';

export type LockedRequest = RequestRow & { owner: Employee };

export const leaveRequests = defineRequests({
  admins: 'hr',
  noun: messages.aRequest(),
  decideWith: 'hr_decide_leave',
  moves: {
    approve: { from: ['pending'], to: 'approved' },
    reject: { from: ['pending'], to: 'rejected' },
    // Leave that only gets shorter, or needs no approval, stays approved.
    change: { from: ['pending', 'approved'], to: 'pending', by: 'owner' },
    cancel: { from: ['pending', 'approved'], to: 'cancelled', by: 'either' },
  },
  async lock(id, { db }): Promise<LockedRequest | undefined> {
    const found = await db.leaveRequest.findUnique({ where: { id }, select: { employeeId: true } });
    if (!found) return undefined;
    const owner = await lockAccount(db, found.employeeId);
    return { ...(await db.leaveRequest.findUniqueOrThrow({ where: { id }, include: WHOLE_REQUEST })), owner };
  },
  refuse: {
    notFound: refuse.notFound,
    ownRequest: refuse.ownRequest,
    wrongStatus: ({ status }) => refuse.alreadyDecided({ status: statusName(status) }),
  },
});

export const isCancellable = ({ status }: RequestRow): boolean =>
  leaveRequests.moves.cancel.from.includes(status);

/** Days of approved leave before this one are taken, and their owner cannot give them back alone. */
function openFrom({ type }: RequestRow, today: Temporal.PlainDate): Date {
  return toDateColumn(type.needsApproval ? today : today.subtract({ days: type.backdateDays }));
}

/** Those that sickness has interrupted are past too: cancelling both must not give them back. */
export function takenDates(row: RequestRow, interrupted: string[], today: Temporal.PlainDate): string[] {
  const open = isoDate(openFrom(row, today));
  const dates = [...row.days.map(({ date }) => isoDate(date)), ...interrupted];
  return row.status === 'approved' ? dates.filter((date) => date < open) : [];
}

export const STEPS = ['decide', 'change', 'cancel'] as const;

export interface Steps {
  may: (typeof STEPS)[number][];
  cancelFrom?: string;
}

export function ownSteps(row: RequestRow, today: Temporal.PlainDate): Steps {
  if (!isCancellable(row)) return { may: [] };
  // Past sick days can be corrected by id too, but buttons on them would crowd out the leave that is ahead.
  if (row.status === 'approved' && isoDate(row.lastDay) < today.subtract({ days: 7 }).toString())
    return { may: [] };
  const taken = takenDates(row, [], today).length;
  if (taken === 0) return { may: ['change', 'cancel'] };
  const next = row.days[taken];
  if (next) return { may: ['change', 'cancel'], cancelFrom: isoDate(next.date) };
  return { may: row.lastDay >= openFrom(row, today) ? ['change'] : [] };
}
