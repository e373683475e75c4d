import { format } from '@atrium/messages';
import { fromTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { isoDate } from '../../common/dates.js';
import type { Context } from '../../db.js';
import type { LeaveEntry, Prisma } from '../../generated/prisma/client.js';
import { LeaveEntryKind } from '../../generated/prisma/enums.js';
import { type Entry, type SpentDay, total } from '../ledger/ledger.js';
import { dayCount } from '../messages.js';
import { messages } from './messages.js';

export const lineSchema = z.object({
  effectiveOn: z.string(),
  kind: z.enum([...Object.values(LeaveEntryKind), 'approved', 'pending', 'correction']),
  days: z.number(),
  reason: z.string().optional(),
});
export type Line = z.infer<typeof lineSchema>;

/** A second entry of a kind on one day corrects the first. */
export function storedLines({ caller }: Context, rows: LeaveEntry[]): (Entry & Line)[] {
  return rows.map(({ effectiveOn, kind, days, reason, recordedAt }, index) => {
    const corrects =
      kind !== 'adjustment' &&
      rows.slice(0, index).some((row) => row.kind === kind && +row.effectiveOn === +effectiveOn);
    const date = format.date(fromTimeColumn(recordedAt, caller.timeZone).toString());
    return {
      kind,
      effectiveOn: isoDate(effectiveOn),
      days: days.toNumber(),
      reason: corrects ? messages.correctedOn({ date })(caller.locale) : (reason ?? undefined),
    };
  });
}

export function requestLines(spent: SpentDay[]): Line[] {
  const inOrder = spent.toSorted((a, b) => a.date.localeCompare(b.date));
  return [...Map.groupBy(inOrder, ({ requestId }) => requestId).values()].flatMap((days) =>
    days.slice(0, 1).map(({ date, status }) => ({ effectiveOn: date, kind: status, days: -total(days) })),
  );
}

/** They add nothing to the total, since a request's own line has what it costs now. */
export async function rechargeLines(
  { db, caller }: Context,
  request: Prisma.LeaveRequestWhereInput,
): Promise<Line[]> {
  const rows = await db.leaveRecharge.findMany({
    where: { request },
    include: { request: true },
    orderBy: { recordedAt: 'asc' },
  });
  return rows.map(({ daysBefore, daysAfter, recordedAt, request: { firstDay, lastDay } }) => ({
    kind: 'correction',
    days: 0,
    effectiveOn: fromTimeColumn(recordedAt, caller.timeZone).toPlainDate().toString(),
    reason: messages.recharged({
      dates: format.dates(isoDate(firstDay), isoDate(lastDay)),
      before: dayCount(daysBefore),
      after: dayCount(daysAfter),
    })(caller.locale),
  }));
}
