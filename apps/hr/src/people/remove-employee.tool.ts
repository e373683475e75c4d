import { employeeChanged } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { Outbox } from '@atrium/events';
import { defineTool, type InputOf, type OutputOf, Refusal, Tool } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { type Temporal, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import { facts } from '../organisation/cards.js';
import { required } from '../organisation/checks.js';
import { Announcer } from './announcer.js';
import { whom } from './employee-forms.js';
import { type Employee, ownerSchema } from './employees.js';
import { findLocked } from './find-employee.js';
import { everReportedTo, nearestManager } from './hand-over.js';
import { messages as people } from './messages.js';
import { slipMessages as messages } from './slip-messages.js';
import { removeEmployeeExamples } from './remove-employee.examples.js';

const definition = defineTool({
  name: 'hr_remove_employee',
  title: messages.remove(),
  description:
    'Deletes the record of someone who was added by mistake and has no punches, leave or payslips. Of someone who was rehired, only the rehire goes. Not for leavers.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...removeEmployeeExamples,
  input: z.object(whom),
  output: ownerSchema.extend({ email: z.string(), firstDay: z.string(), rehire: z.boolean() }),
  present: ({ name, staffNumber, email, firstDay, rehire }, { preview }) => ({
    text: (rehire ? messages.rehireRemoved : messages.removed)({ name, preview: String(preview) }),
    card: {
      title: rehire ? messages.removeRehire() : messages.remove(),
      blocks: [
        facts([
          [people.name(), name],
          [people.email(), email],
          [people.staffNumber(), staffNumber],
          [people.firstDay(), format.date(firstDay)],
        ]),
      ],
    },
  }),
});

@Injectable()
export class RemoveEmployeeTool {
  constructor(
    private readonly announcer: Announcer,
    private readonly directory: Directory,
    private readonly outbox: Outbox,
  ) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const { db, caller, now } = context;
    const employee = await findLocked(context, definition.name, input);
    const { id, employments } = employee;
    if (id === caller.employeeId)
      throw new Refusal({
        code: 'own_record',
        status: 403,
        reason: messages.ownRecord(),
        nextStep: messages.editInstead(),
      });
    const { firstDay } = required(employments.at(-1));
    const rehire = employments.length > 1;
    await requireNoRecords(db, employee, rehire ? firstDay : undefined);
    if (rehire) {
      await db.employment.deleteMany({ where: { employeeId: id, firstDay: toDateColumn(firstDay) } });
      // Timed work then hands on any reports that they got meanwhile.
      await db.employment.updateMany({
        where: { employeeId: id, firstDay: toDateColumn(required(employments.at(-2)).firstDay) },
        data: { closed: false },
      });
      await db.employee.update({ where: { id }, data: { version: { increment: 1 } } });
      await this.announcer.announce(db, [id], now);
    } else await this.remove(context, employee);
    return { ...employee, firstDay: firstDay.toString(), rehire };
  }

  private async remove(context: Context, employee: Employee): Promise<void> {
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
      context.warn(messages.reportsMoveUp({ names: format.list(reports.map(({ name }) => name)) }));
    const away = await db.delegation.findMany({ where: { delegateId: employeeId } });
    await deleteRecord(db, employeeId);
    await this.announcer.announce(
      db,
      [...reports.map(({ id }) => id), ...away.map((each) => each.employeeId)],
      now,
    );

    // The other apps keep the name, for whatever was done under it. It is over in every time zone.
    const day = now.toPlainDate().subtract({ days: 2 }).toString();
    const known = required(await this.directory.get(db, employeeId));
    const data = {
      ...known,
      email: `${employeeId}@retired.invalid`,
      firstDay: day,
      lastDay: day,
      managerId: null,
      delegations: undefined,
      removed: true,
    };
    await this.directory.store(db, [data]);
    await this.outbox.publish(db, employeeChanged, [{ entity: employeeId, data }]);
  }
}

async function requireNoRecords(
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
  throw new Refusal({
    code: 'in_use',
    status: 409,
    reason: messages.hasRecords({ name, records: format.list(held.map((kind) => messages[kind]())) }),
    nextStep: messages.endInstead(),
  });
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
