import { employeeChanged } from '@atrium/contracts';
import { Inbox } from '@atrium/events';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';

/** An office's zone is HR's to say. When HR corrects it, the opening hours of its rooms follow. */
@Injectable()
export class OfficeZones {
  constructor(inbox: Inbox) {
    inbox.onBatch(employeeChanged, async (db: Db, people) => {
      const offices = new Map(people.map(({ office }) => [office.code, office]));
      for (const { code, name, timeZone } of offices.values())
        await db.office.updateMany({
          where: { OR: [{ code }, { name }], timeZone: { not: timeZone } },
          data: { timeZone },
        });
    });
  }
}
