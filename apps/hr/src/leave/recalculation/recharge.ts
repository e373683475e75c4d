import type { Temporal } from '@atrium/time';
import type { History } from '../../calendar/history.js';
import { calendarOf } from '../../calendar/work-days.js';
import type { LeaveStatus } from '../../generated/prisma/enums.js';
import { type ChargedDay, chargedDays, type Half, without } from '../charge.js';
import type { LeaveType } from '../leave-types.js';
import { type Change, isPersonal } from './changes.js';

/** A request that stands, or that has lapsed for lying outside the person's employment. */
export interface ChargedRequest {
  id: string;
  type: LeaveType;
  from: Temporal.PlainDate;
  to: Temporal.PlainDate;
  half: Half | null;
  /** For one that has lapsed, the status that it had. */
  status: LeaveStatus;
  lapsed: boolean;
  days: ChargedDay[];
}

export interface Recharge {
  request: ChargedRequest;
  lapsed: boolean;
  days: ChargedDay[];
}

export interface Scope {
  /** Only days within one of these are looked at. */
  changes: Change[];
  isClosed(type: LeaveType, date: string): boolean;
}

const termsOf = (days: ChargedDay[]): string =>
  days.map(({ date, half, share }) => `${date.toString()} ${half} ${share}`).join();

/**
 * The requests that should charge other days than they do, and whether any that is closed should too. Give a
 * person's requests from the oldest: where two could charge a day, sickness does, and else the older one.
 */
export async function rechargesOf(
  history: History,
  requests: ChargedRequest[],
  scope: Scope,
): Promise<{ recharges: Recharge[]; keptClosed: boolean }> {
  const recharges: Recharge[] = [];
  const taken = { interrupting: [] as ChargedDay[], other: [] as ChargedDay[] };
  let keptClosed = false;
  for (const request of requests.toSorted((a, b) => Number(b.type.interrupts) - Number(a.type.interrupts))) {
    const { type, status } = request;
    const found = await recharge(history, request, type.interrupts ? taken.interrupting : taken.other, scope);
    keptClosed ||= found.keptClosed;
    if (found.lapsed !== request.lapsed || termsOf(found.days) !== termsOf(request.days))
      recharges.push({ request, lapsed: found.lapsed, days: found.days });
    if (found.lapsed) continue;
    if (type.interrupts) taken.interrupting.push(...found.days);
    if (!type.interrupts || status === 'approved') taken.other.push(...found.days);
  }
  return { recharges, keptClosed };
}

async function recharge(
  history: History,
  request: ChargedRequest,
  taken: ChargedDay[],
  scope: Scope,
): Promise<Omit<Recharge, 'request'> & { keptClosed: boolean }> {
  const { type, lapsed, days: stored } = request;
  const [from, to] = [request.from.toString(), request.to.toString()];
  const changes = scope.changes.filter(({ since, until }) => since <= to && until >= from);
  if (changes.length === 0) return { lapsed, days: stored, keptClosed: false };

  const calendar = await calendarOf(history, request.from, request.to);
  // Like any cancelled request it keeps its days, which then count for nothing.
  if (calendar.every(({ employed }) => !employed)) return { lapsed: true, days: stored, keptClosed: false };
  const wanted = without(chargedDays(calendar, request.half), taken);
  if (lapsed) return { lapsed: false, days: wanted, keptClosed: false };

  let keptClosed = false;
  const days = calendar.flatMap(({ date, employed }) => {
    const iso = date.toString();
    const [now, right] = [stored, wanted].map((list) => list.filter((day) => day.date.equals(date))) as [
      ChargedDay[],
      ChargedDay[],
    ];
    const causes = changes.filter(({ since, until }) => since <= iso && iso <= until);
    if (causes.length === 0) return without(now, taken);
    if (!employed || causes.some(isPersonal) || !scope.isClosed(type, iso)) return right;
    keptClosed ||= termsOf(now) !== termsOf(right);
    return without(now, taken);
  });
  return { lapsed: false, days, keptClosed };
}
