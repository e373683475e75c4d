import { dutyChanged } from '@atrium/contracts';
import { Inbox } from '@atrium/events';
import { Injectable } from '@nestjs/common';
import type { Db } from '../platform/db.js';

/** Keeps the host's copy of whom the intranet has named as handlers. */
@Injectable()
export class DutySync {
  constructor(inbox: Inbox) {
    inbox.on(dutyChanged, async (db: Db, { duty, employeeIds }) => {
      await db.duty.deleteMany({ where: { duty } });
      const data = employeeIds.map((employeeId) => ({ employeeId, duty }));
      await db.duty.createMany({ data, skipDuplicates: true });
    });
  }
}
