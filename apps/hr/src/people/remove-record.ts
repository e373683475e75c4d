import { employeeChanged } from '@atrium/contracts';
import type { Directory } from '@atrium/directory';
import type { Outbox } from '@atrium/events';
import { required } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { type Temporal, toDateColumn } from '@atrium/time';
import type { Context, Db } from '../db.js';
import type { Announcer } from './announcer.js';
import type { Employee } from './employees.js';
import { everReportedTo, nearestManager } from './hand-over.js';
import { messages as mistakeMessages } from './mistake-messages.js';
import { refuse } from './refusals.js';

export async function removeRecord(
  context: Context,
  employee: Employee,
  announcer: Announcer,
  directory: Directory,
  outbox: Outbox,
): Promise<void> {
  const { db, now } = context;
  const { id: employeeId } = employee;
  const reports = await everReportedTo(db, employee);
  const managerId = await nearestManager(db, employee, now.toPlainDate());
  for (const { id } of reports) {
    await db.placement.updateMany({
      where: { employeeId: id, managerId: employeeId },
      data: { managerId: managerId === id ? null : managerId },
    });
  }
  if (reports.length > 0)
    context.warn(mistakeMessages.reportsMoveUp({ names: format.list(reports.map(({ name }) => name)) }));
  const away = await db.delegation.findMany({ where: { delegateId: employeeId } });
  await deleteRecord(db, employeeId);
  await announcer.announce(db, [...reports.map(({ id }) => id), ...away.map((each) => each.employeeId)], now);

  // The other apps keep the name, for whatever was done under it. It is over in every time zone.
  const day = now.toPlainDate().subtract({ days: 2 }).toString();
  const known = required(await directory.get(db, employeeId));
  const data = {
    ...known,
    email: `${employeeId}@retired.invalid`,
    firstDay: day,
    lastDay: day,
    managerId: null,
    delegations: undefined,
    removed: true,
  };
  await directory.store(db, [data]);
  await outbox.publish(db, employeeChanged, [{ entity: employeeId, data }]);
}

export async function requireNoRecords(
  db: Db,
  { id: employeeId, name }: Employee,
  since?: Temporal.PlainDate,
): Promise<void> {
  const day = since && { gte: toDateColumn(since) };
  const status = { in: ['pending' as const, 'approved' as const] };
  const counts = {
    punches: await db.punch.count({ where: { employeeId, at: day } }),
    payslips: await db.payslip.count({ where: { employeeId, month: day } }),
    leave: await db.leaveRequest.count({ where: { employeeId, status, firstDay: day } }),
    corrections: await db.correction.count({ where: { employeeId, status, date: day } }),
  };
  const held = (['punches', 'payslips', 'leave', 'corrections'] as const).filter((kind) => counts[kind] > 0);
  if (held.length === 0) return;
  throw refuse.hasRecords({ name, records: format.list(held.map((kind) => mistakeMessages[kind]())) });
}

async function deleteRecord(db: Db, employeeId: string): Promise<void> {
  const own = { where: { employeeId } };
  await db.delegation.deleteMany({ where: { OR: [{ employeeId }, { delegateId: employeeId }] } });
  await db.leaveDay.deleteMany({ where: { request: { employeeId } } });
  await db.leaveRequest.deleteMany(own);
  await db.correction.deleteMany(own);
  await db.remoteDay.deleteMany(own);
  await db.placement.deleteMany(own);
  await db.employment.deleteMany(own);
  // Only now: a ledger can go once its owner has no employment.
  await db.leaveEntry.deleteMany(own);
  await db.leaveLedgerDue.deleteMany(own);
  await db.leaveReview.deleteMany(own);
  await db.importedBalance.deleteMany(own);
  await db.employee.delete({ where: { id: employeeId } });
}
