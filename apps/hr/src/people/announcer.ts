import { employeeChanged, type Person, personSchema } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { Outbox } from '@atrium/events';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { type Employee, loadEmployees } from './employees.js';
import { isBefore, placementOn, todayOf } from './history.js';

/** Tells the other apps about people. Call it in the transaction that changes them. */
@Injectable()
export class Announcer {
  constructor(
    private readonly outbox: Outbox,
    private readonly directory: Directory,
  ) {}

  async announce(db: Db, employeeIds: string[], now: Temporal.ZonedDateTime): Promise<void> {
    const employees = await loadEmployees(db, employeeIds);
    const happenings = employees.map((employee) => ({ entity: employee.id, data: toPerson(employee, now) }));
    await this.directory.store(
      db,
      happenings.map(({ data }) => data),
    );
    await this.outbox.publish(db, employeeChanged, happenings);
  }
}

function toPerson(employee: Employee, now: Temporal.ZonedDateTime): Person {
  const today = todayOf(employee, now);
  const { office, department, managerId } = placementOn(employee, today);
  const { employments } = employee;
  const spell =
    employments.find(({ lastDay }) => !lastDay || !isBefore(lastDay, today)) ?? employments.at(-1);
  return personSchema.parse({
    ...employee,
    office,
    department,
    managerId,
    firstDay: spell?.firstDay.toString(),
    lastDay: spell?.lastDay?.toString() ?? null,
  });
}
