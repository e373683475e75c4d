import { Jobs } from '@atrium/jobs';
import { Notifier } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromDateColumn, type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { cancelLeaveAfter } from '../leave/requests/leavers-leave.js';
import { lockOrganisation } from '../organisation/checks.js';
import { Announcer } from './announcer.js';
import { type Employee, loadEmployee, loadEmployees } from './employees.js';
import { isBefore, isEmployedOn, placementOn, todayOf } from './history.js';
import { messages } from './messages.js';
import { place } from './placements.js';

const ANNOUNCED_AT_ONCE = 1000;
const CLOSED_AT_ONCE = 50;
/** A leaver from longer ago was entered as history, and is news to nobody. */
const NEWS_DAYS = 31;

/** Access needs no job: every app knows the last day beforehand, and reads its own clock. */
@Injectable()
export class PeopleJobs {
  constructor(
    jobs: Jobs,
    private readonly announcer: Announcer,
    private readonly notifier: Notifier,
  ) {
    jobs.whenDue<Db>('people', async (db, instant) => {
      const now = instant.toZonedDateTimeISO('UTC');
      await lockOrganisation(db);
      return (await this.closeLeavers(db, now)) || (await this.announceDue(db, now));
    });
  }

  private async announceDue(db: Db, now: Temporal.ZonedDateTime): Promise<boolean> {
    const due = await db.employee.findMany({
      where: { announceAt: { lte: toTimeColumn(now) } },
      select: { id: true },
      take: ANNOUNCED_AT_ONCE,
    });
    await this.announcer.announce(
      db,
      due.map(({ id }) => id),
      now,
    );
    return due.length === ANNOUNCED_AT_ONCE;
  }

  private async closeLeavers(db: Db, now: Temporal.ZonedDateTime): Promise<boolean> {
    const spells = await db.employment.findMany({
      where: { closed: false, lastDay: { lte: toDateColumn(now.toPlainDate()) } },
      orderBy: { lastDay: 'asc' },
    });
    let closed = 0;
    for (const { employeeId, firstDay, lastDay } of spells) {
      const leaver = await loadEmployee(db, employeeId);
      if (!lastDay || !isBefore(fromDateColumn(lastDay), todayOf(leaver, now))) continue;
      await this.handOn(db, leaver, fromDateColumn(lastDay), now);
      await cancelLeaveAfter(db, leaver, fromDateColumn(lastDay), now);
      await db.employment.updateMany({ where: { employeeId, firstDay }, data: { closed: true } });
      if (++closed === CLOSED_AT_ONCE) return true;
    }
    return false;
  }

  private async handOn(
    db: Db,
    leaver: Employee,
    lastDay: Temporal.PlainDate,
    now: Temporal.ZonedDateTime,
  ): Promise<void> {
    const dayAfter = lastDay.add({ days: 1 });
    const managerId = await nearestManager(db, leaver, dayAfter);
    const everReported = await db.placement.findMany({
      where: { managerId: leaver.id },
      distinct: 'employeeId',
    });
    const moved: string[] = [];
    for (const report of await loadEmployees(
      db,
      everReported.map(({ employeeId }) => employeeId),
    )) {
      const days = [dayAfter, ...report.placements.map(({ validFrom }) => validFrom)].filter(
        (day) =>
          !isBefore(day, dayAfter) &&
          isEmployedOn(report, day) &&
          !isEmployedOn(leaver, day) &&
          placementOn(report, day).managerId === leaver.id,
      );
      const successor = managerId === report.id ? null : managerId;
      for (const day of days)
        await place(db, await loadEmployee(db, report.id), day, { managerId: successor });
      if (days.length > 0) moved.push(report.id);
    }
    await db.employee.updateMany({ where: { id: { in: moved } }, data: { version: { increment: 1 } } });
    await this.announcer.announce(db, moved, now);

    if (lastDay.until(now.toPlainDate()).days > NEWS_DAYS) return;
    await this.notifier.send(db, {
      kind: 'reminder',
      roles: ['hr'],
      employeeIds: managerId ? [managerId] : [],
      text: messages.hasLeft({
        name: leaver.name,
        date: format.date(lastDay.toString()),
        count: moved.length,
      }),
    });
  }
}

async function nearestManager(db: Db, person: Employee, day: Temporal.PlainDate): Promise<string | null> {
  const seen = new Set([person.id]);
  let { managerId } = placementOn(person, day);
  while (managerId && !seen.has(managerId)) {
    seen.add(managerId);
    const manager = await loadEmployee(db, managerId);
    if (isEmployedOn(manager, day)) return managerId;
    ({ managerId } = placementOn(manager, day));
  }
  return null;
}
