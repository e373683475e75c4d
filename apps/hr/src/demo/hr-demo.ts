import { searchWords } from '@atrium/directory';
import type { DemoData } from '@atrium/service';
import { type Temporal, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { CalendarAnnouncer } from '../holidays/calendar-announcer.js';
import { settleAccounts } from '../leave/ledger/settle.js';
import { Announcer } from '../people/announcer.js';
import { loadEmployees } from '../people/employees.js';
import { createSchedule } from '../schedules/schedules.js';
import { type DemoEmployee, demoHistory } from './demo-history.js';
import { DEMO_SCHEDULES, type Site } from './sites.js';
import { writeDetails } from './write-details.js';
import { writeLeave } from './write-leave.js';
import { writeLetters } from './write-letters.js';
import { writePayslips } from './write-payslips.js';

@Injectable()
export class HrDemo implements DemoData<Db> {
  constructor(
    private readonly announcer: Announcer,
    private readonly calendars: CalendarAnnouncer,
  ) {}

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
    await writeAttendance(db, staff);
    await writeLeave(db, sites, staff);
    await writePayslips(db, staff);
    await writeDetails(db, staff);
    const [ids, now] = [staff.map(({ person }) => person.id), start.toZonedDateTimeISO('UTC')];
    await settleAccounts(db, await loadEmployees(db, ids), now);
    await writeLetters(db, sites, staff, now);
    await this.announcer.announce(db, ids, now);
    await this.calendars.announce(db, start);
  }
}

async function writeOffices(db: Db, sites: Site[]): Promise<void> {
  await db.office.createMany({
    data: sites.map(({ office }) => ({ ...office, recordsFrom: toDateColumn(office.recordsFrom) })),
  });
  for (const schedule of DEMO_SCHEDULES) await createSchedule(db, schedule);
}

async function writePeople(db: Db, staff: DemoEmployee[]): Promise<void> {
  const departments = new Set(staff.map(({ person }) => person.department));
  await db.department.createMany({ data: [...departments].map((name) => ({ name })) });
  await db.employee.createMany({
    data: staff.map(({ person: { id, staffNumber, email, name, preferredName, locale } }) => ({
      id,
      staffNumber,
      email,
      name,
      preferredName,
      locale,
      searchWords: searchWords(name, preferredName),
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
      scheduleId: site.schedule.id,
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

async function writeAttendance(db: Db, staff: DemoEmployee[]): Promise<void> {
  await db.correction.createMany({
    data: staff.flatMap(({ person, corrections }) =>
      corrections.map((one) => ({ ...one, employeeId: person.id })),
    ),
  });
  const remote = Object.fromEntries(staff.map(({ person, remoteDays }) => [person.id, remoteDays]));
  await db.$executeRaw`
    INSERT INTO remote_days (employee_id, date)
    SELECT person.key::uuid, day::date
    FROM jsonb_each(${JSON.stringify(remote)}::jsonb) AS person, jsonb_array_elements_text(person.value) AS day`;
}
