import { calendarChanged } from '@atrium/contracts';
import { Inbox } from '@atrium/events';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';

/** Keeps the copy of each office's days off. */
@Injectable()
export class Calendars {
  constructor(inbox: Inbox) {
    inbox.on(calendarChanged, async (db: Db, calendar) => {
      const where = { office: calendar.office };
      await db.officeCalendar.upsert({ where, create: calendar, update: calendar });
    });
  }
}
