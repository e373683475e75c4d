import { Refusal } from '@atrium/mcp-kit';
import { type Temporal, toDateColumn } from '@atrium/time';
import type { LeaveStatus } from '../../generated/prisma/enums.js';
import { refusals } from '../refusals.js';
import { statusName } from './messages.js';
import { isoDate, type RequestRow } from './stored-request.js';

const NEXT: Record<LeaveStatus, LeaveStatus[]> = {
  pending: ['approved', 'rejected', 'cancelled'],
  approved: ['cancelled'],
  rejected: [],
  cancelled: [],
};

export const mayBecome = (from: LeaveStatus, to: LeaveStatus): boolean => NEXT[from].includes(to);

export function requireStep(from: LeaveStatus, to: LeaveStatus): void {
  if (mayBecome(from, to)) return;
  throw new Refusal({
    code: 'leave_already_decided',
    status: 409,
    reason: refusals.alreadyDecided({ status: statusName(from) }),
    nextStep: refusals.pickFromList(),
  });
}

/** Days of approved leave before this one are taken, and their owner cannot give them back alone. */
export function openFrom({ type }: RequestRow, today: Temporal.PlainDate): Date {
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
  if (!mayBecome(row.status, 'cancelled')) return { may: [] };
  // Past sick days can be corrected by id too, but buttons on them would crowd out the leave that is ahead.
  if (row.status === 'approved' && isoDate(row.lastDay) < today.subtract({ days: 7 }).toString())
    return { may: [] };
  const taken = takenDates(row, [], today).length;
  if (taken === 0) return { may: ['change', 'cancel'] };
  const next = row.days[taken];
  if (next) return { may: ['change', 'cancel'], cancelFrom: isoDate(next.date) };
  return { may: row.lastDay >= openFrom(row, today) ? ['change'] : [] };
}

export function alreadyTaken(): Refusal {
  return new Refusal({
    code: 'leave_already_taken',
    status: 409,
    reason: refusals.alreadyTaken(),
    nextStep: refusals.shortenOrAsk(),
  });
}

export function ownRequest(): Refusal {
  return new Refusal({
    code: 'own_request',
    status: 403,
    reason: refusals.ownRequest(),
    nextStep: refusals.someoneElseDecides(),
  });
}
