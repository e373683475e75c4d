import { anonymous, type Erasure } from '@atrium/contracts';
import { type DataCategory, PersonalData } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { Clock, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { Announcer } from '../people/announcer.js';
import { rememberErased } from '../people/erased-people.js';
import { LostPeople } from '../people/lost-people.js';
import { messages } from './messages.js';

const undecided = (count: number): Message | undefined =>
  count > 0 ? messages.undecided({ count }) : undefined;

const RECORDS: DataCategory<Db>[] = [
  {
    name: 'delegations',
    title: messages.delegations(),
    find: (db, { employeeId }) => db.delegation.findMany({ where: { employeeId } }),
    erase: (db, { employeeId }) => db.delegation.deleteMany({ where: { employeeId } }),
  },
  {
    name: 'importedValues',
    title: messages.importedValues(),
    find: (db, { employeeId }) => db.importedValues.findMany({ where: { employeeId } }),
    erase: (db, { employeeId }) => db.importedValues.deleteMany({ where: { employeeId } }),
  },
  {
    name: 'punches',
    title: messages.punches(),
    find: (db, { employeeId }) =>
      db.punch.findMany({ where: { employeeId }, select: { at: true }, orderBy: { at: 'asc' } }),
    kept: messages.timeKept(),
  },
  {
    name: 'punchRepeats',
    title: messages.punchRepeats(),
    find: (db, { employeeId }) =>
      db.punchRepeat.findMany({ where: { employeeId }, select: { moments: true }, orderBy: { id: 'asc' } }),
    kept: messages.timeKept(),
  },
  {
    name: 'remoteDays',
    title: messages.remoteDays(),
    find: (db, { employeeId }) =>
      db.remoteDay.findMany({ where: { employeeId }, select: { date: true }, orderBy: { date: 'asc' } }),
    kept: messages.timeKept(),
  },
  {
    name: 'corrections',
    title: messages.corrections(),
    find: (db, { employeeId }) => db.correction.findMany({ where: { employeeId }, orderBy: { date: 'asc' } }),
    objection: async (db, { employeeId }) =>
      undecided(await db.correction.count({ where: { employeeId, status: 'pending' } })),
    erase: (db, { employeeId }) =>
      db.correction.updateMany({ where: { employeeId }, data: { reason: null, note: null } }),
    kept: messages.figuresKept(),
  },
  {
    name: 'leave',
    title: messages.leave(),
    find: (db, { employeeId }) =>
      db.leaveRequest.findMany({
        where: { employeeId },
        include: { days: { omit: { requestId: true } }, recharges: { omit: { requestId: true } } },
        orderBy: { firstDay: 'asc' },
      }),
    objection: async (db, { employeeId }) =>
      undecided(await db.leaveRequest.count({ where: { employeeId, status: 'pending' } })),
    erase: (db, { employeeId }) =>
      db.leaveRequest.updateMany({ where: { employeeId }, data: { note: null, comment: null } }),
    kept: messages.figuresKept(),
  },
  {
    name: 'leaveLedger',
    title: messages.ledger(),
    find: (db, { employeeId }) =>
      db.leaveEntry.findMany({ where: { employeeId }, orderBy: { effectiveOn: 'asc' } }),
    erase: (db, { employeeId }) =>
      db.leaveEntry.updateMany({ where: { employeeId }, data: { reason: null } }),
    kept: messages.figuresKept(),
  },
  {
    name: 'importedBalances',
    title: messages.importedBalances(),
    find: (db, { employeeId }) => db.importedBalance.findMany({ where: { employeeId } }),
    kept: messages.figuresKept(),
  },
  {
    name: 'payslips',
    title: messages.payslips(),
    // A withdrawn payslip may have held someone else's figures.
    find: (db, { employeeId }) =>
      db.payslip.findMany({
        where: { employeeId, publishedAt: { not: null }, withdrawnAt: null },
        include: { lines: { omit: { payslipId: true }, orderBy: { position: 'asc' } } },
        orderBy: [{ month: 'asc' }, { version: 'asc' }],
      }),
    objection: async (db, { employeeId }) =>
      (await db.payslip.count({ where: { employeeId, publishedAt: null } })) > 0
        ? messages.draftPay()
        : undefined,
    kept: messages.payKept(),
  },
];

@Injectable()
export class HrPersonalData {
  constructor(
    personalData: PersonalData,
    private readonly announcer: Announcer,
    private readonly lostPeople: LostPeople,
    private readonly clock: Clock,
  ) {
    personalData.declare<Db>(...RECORDS, {
      name: 'employee',
      title: messages.record(),
      find: (db, { employeeId }) =>
        db.employee.findMany({
          where: { id: employeeId },
          omit: { searchWords: true, announceAt: true, version: true },
          include: { employments: true, placements: { include: { office: { select: { name: true } } } } },
        }),
      async objection(db, { employeeId }) {
        const today = toDateColumn(clock.today('UTC'));
        const open = { employeeId, OR: [{ lastDay: null }, { lastDay: { gt: today } }] };
        return (await db.employment.count({ where: open })) > 0 ? messages.stillEmployed() : undefined;
      },
      erase: (db, who) => this.eraseEmployee(db, who),
      kept: messages.recordKept(),
    });
  }

  private async eraseEmployee(db: Db, { employeeId, lastDay }: Erasure): Promise<void> {
    await this.lostPeople.erase(db, employeeId);
    const known = await db.employee.findUnique({ where: { id: employeeId } });
    if (!known) return;
    if (known.email !== anonymous(employeeId).email) await rememberErased(db, known);
    await db.employee.update({
      where: { id: employeeId },
      data: {
        ...anonymous(employeeId),
        preferredName: null,
        phone: null,
        searchWords: [],
        version: { increment: 1 },
      },
    });
    await db.placement.updateMany({ where: { employeeId }, data: { title: '' } });
    // A backup from before they left has them still employed.
    await db.$executeRaw`
      UPDATE employments SET last_day = greatest(first_day, ${lastDay}::text::date)
      WHERE employee_id = ${employeeId}::uuid AND last_day IS NULL`;
    await this.announcer.announce(db, [employeeId], this.clock.now().toZonedDateTimeISO('UTC'));
  }
}
