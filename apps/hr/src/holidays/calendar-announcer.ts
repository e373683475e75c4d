import { createHash } from 'node:crypto';
import { calendarChanged, type OfficeCalendar } from '@atrium/contracts';
import { Outbox } from '@atrium/events';
import { Jobs } from '@atrium/jobs';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Office } from '../calendar/history.js';
import type { Db } from '../db.js';
import { loadOffices } from '../organisation/offices.js';
import { isObserved, officeCalendar } from './office-calendar.js';

/** What a calendar is made of. The date is part of it, since an upgrade may bring new public holidays. */
function basisOf(
  { code, holidayRegion, companyDays = new Map() }: Office,
  today: Temporal.PlainDate,
): string {
  const own = [...companyDays].map(([date, { kind }]) => `${date} ${kind}`).toSorted();
  return createHash('sha256')
    .update(JSON.stringify([code, holidayRegion, own, today]))
    .digest('hex');
}

async function calendarOf(office: Office, year: number): Promise<OfficeCalendar> {
  const years = await Promise.all(
    [year - 1, year, year + 1].map((each) => officeCalendar(office, each, 'en')),
  );
  const days = years.flat().filter(isObserved);
  return {
    office: office.code,
    daysOff: days.filter(({ working }) => !working).map(({ date }) => date),
    makeUpDays: days.filter(({ working }) => working).map(({ date }) => date),
  };
}

/** Tells other apps of each office's days off. The bases spare most starts the loading of every country's holidays. */
@Injectable()
export class CalendarAnnouncer {
  constructor(
    private readonly outbox: Outbox,
    jobs: Jobs,
  ) {
    jobs.whenDue('announce-calendars', (db: Db, now) => this.announce(db, now));
  }

  async announce(db: Db, now: Temporal.Instant): Promise<void> {
    const today = now.toZonedDateTimeISO('UTC').toPlainDate();
    const announced = new Set((await db.announcedCalendar.findMany()).map(({ basis }) => basis));
    const offices = new Map((await loadOffices(db)).map((office) => [basisOf(office, today), office]));
    const changed = [...offices].filter(([basis]) => !announced.has(basis));
    if (changed.length === 0) return;
    await db.announcedCalendar.deleteMany({ where: { basis: { notIn: [...offices.keys()] } } });
    await db.announcedCalendar.createMany({ data: changed.map(([basis]) => ({ basis })) });
    const calendars = await Promise.all(changed.map(([, office]) => calendarOf(office, today.year)));
    const happenings = calendars.map((data) => ({ entity: data.office, data }));
    await this.outbox.publish(db, calendarChanged, happenings);
  }
}
