import { stableId } from '@atrium/demo-company';
import type { DemoData } from '@atrium/service';
import { type Temporal, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { DEFAULT_TYPE } from '../leave/leave-types.js';
import { payItems } from '../pay/pay-items.js';
import { Announcer } from '../people/announcer.js';
import { searchWords } from '../people/name-words.js';
import { type DemoEmployee, demoHistory } from './demo-history.js';
import { OFFICE_HOURS, type Site } from './sites.js';

const SCHEDULE_ID = stableId('schedule/office-hours');

@Injectable()
export class HrDemo implements DemoData<Db> {
  constructor(private readonly announcer: Announcer) {}

  async isFilled(db: Db): Promise<boolean> {
    // A second replica that starts at the same moment waits here, then finds the data.
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('hr demo'))`;
    return (await db.office.count()) > 0;
  }

  async fill(db: Db, start: Temporal.Instant): Promise<void> {
    const { sites, staff } = await demoHistory(start);
    await writeOffices(db, sites);
    await writePeople(db, staff);
    await writePunches(db, staff);
    await writeLeave(db, staff);
    await writePayslips(db, staff);
    await this.announcer.announce(
      db,
      staff.map(({ person }) => person.id),
      start.toZonedDateTimeISO('UTC'),
    );
  }
}

async function writeOffices(db: Db, sites: Site[]): Promise<void> {
  await db.office.createMany({
    data: sites.map(({ office }) => ({ ...office, recordsFrom: toDateColumn(office.recordsFrom) })),
  });
  await db.leaveAllowance.createMany({
    data: sites.map(({ office, annualDays }) => ({
      officeId: office.id,
      typeCode: DEFAULT_TYPE,
      yearlyDays: annualDays,
    })),
  });
  const { graceMinutes, shifts } = OFFICE_HOURS;
  await db.schedule.create({
    data: { id: SCHEDULE_ID, name: 'Office hours', graceMinutes, shifts: { createMany: { data: shifts } } },
  });
}

async function writePeople(db: Db, staff: DemoEmployee[]): Promise<void> {
  await db.employee.createMany({
    data: staff.map(({ person: { id, staffNumber, email, name, locale } }) => ({
      id,
      staffNumber,
      email,
      name,
      locale,
      searchWords: searchWords(name),
    })),
  });
  await db.employment.createMany({
    data: staff.map(({ person }) => ({ employeeId: person.id, firstDay: toDateColumn(person.firstDay) })),
  });
  await db.placement.createMany({
    data: staff.map(({ person: { id, firstDay, managerId, department, title }, site }) => ({
      employeeId: id,
      validFrom: toDateColumn(firstDay),
      officeId: site.office.id,
      scheduleId: SCHEDULE_ID,
      managerId,
      department,
      title,
    })),
  });
}

// The large tables go in as JSON, which PostgreSQL unpacks much faster than Prisma binds rows.

async function writePunches(db: Db, staff: DemoEmployee[]): Promise<void> {
  const byEmployee = Object.fromEntries(staff.map(({ person, punches }) => [person.id, punches]));
  await db.$executeRaw`
    INSERT INTO punches (employee_id, at)
    SELECT person.key::uuid, to_timestamp(punch::float8 / 1000)
    FROM jsonb_each(${JSON.stringify(byEmployee)}::jsonb) AS person, jsonb_array_elements(person.value) AS punch`;
}

async function writeLeave(db: Db, staff: DemoEmployee[]): Promise<void> {
  await db.leaveEntry.createMany({
    data: staff.flatMap(({ person, entries }) =>
      entries.map(({ kind, effectiveOn, days }) => ({
        id: stableId(`ledger/${person.staffNumber}/${kind}/${effectiveOn}`),
        employeeId: person.id,
        typeCode: DEFAULT_TYPE,
        effectiveOn: toDateColumn(effectiveOn),
        kind,
        days,
      })),
    ),
  });
  const leaveRequests = staff.flatMap(({ person, requests }) =>
    requests.map(({ id, type, status, firstDay, lastDay, requestedAt }) => ({
      id,
      status,
      employee_id: person.id,
      type_code: type,
      first_day: firstDay,
      last_day: lastDay,
      requested_at: new Date(requestedAt),
    })),
  );
  await db.$executeRaw`
    INSERT INTO leave_requests
    SELECT * FROM json_populate_recordset(NULL::leave_requests, ${JSON.stringify(leaveRequests)}::json)`;
  const leaveDays = staff
    .flatMap(({ requests }) => requests)
    .flatMap(({ id, days }) => days.map((day) => ({ request_id: id, ...day })));
  await db.$executeRaw`
    INSERT INTO leave_days SELECT * FROM json_populate_recordset(NULL::leave_days, ${JSON.stringify(leaveDays)}::json)`;
}

async function writePayslips(db: Db, staff: DemoEmployee[]): Promise<void> {
  const rows = staff.flatMap(({ person, payslips }) =>
    payslips.map(({ id, month, gross, net, paidOn, publishedAt }) => ({
      id,
      gross,
      net,
      version: 1,
      employee_id: person.id,
      currency: person.office.currency,
      month: `${month}-01`,
      paid_on: paidOn,
      published_at: new Date(publishedAt),
    })),
  );
  await db.$executeRaw`
    INSERT INTO payslips SELECT * FROM json_populate_recordset(NULL::payslips, ${JSON.stringify(rows)}::json)`;
  const payLines = staff
    .flatMap(({ payslips }) => payslips)
    .flatMap(({ id, lines }) =>
      lines.map((line, position) => ({
        payslip_id: id,
        position,
        label: payItems[line.code]()('en'),
        ...line,
      })),
    );
  await db.$executeRaw`
    INSERT INTO payslip_lines
    SELECT * FROM json_populate_recordset(NULL::payslip_lines, ${JSON.stringify(payLines)}::json)`;
}
