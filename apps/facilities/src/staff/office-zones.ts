import { employeeChanged, type Person } from '@atrium/contracts';
import { Inbox } from '@atrium/events';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';

/** An office's zone is HR's to say. When HR corrects it, the opening hours of its rooms follow. */
@Injectable()
export class OfficeZones {
  constructor(inbox: Inbox) {
    inbox.onBatch(employeeChanged, (db: Db, people) => this.follow(db, people));
  }

  private async follow(db: Db, people: Person[]): Promise<void> {
    for (const { code, name, timeZone } of new Map(
      people.map(({ office }) => [office.code, office]),
    ).values())
      await db.office.updateMany({
        where: { OR: [{ code }, { name }], timeZone: { not: timeZone } },
        data: { timeZone },
      });
  }
}
