import { demoPeople } from '@atrium/demo-company';
import type { DemoData } from '@atrium/service';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';
import { noteHeld } from '../account-changes.js';

/** Roles are the host's to hold. Everything else about these people arrives from HR, as in a real company. */
@Injectable()
export class DemoAccounts implements DemoData<Db> {
  async isFilled(db: Db): Promise<boolean> {
    return (await db.account.count()) > 0;
  }

  async fill(db: Db, start: Temporal.Instant): Promise<void> {
    const admins = demoPeople(start).filter(({ grantedRoles }) => grantedRoles.length > 0);
    await db.account.createMany({
      data: admins.map(({ id, email, grantedRoles }) => ({ id, email, grantedRoles })),
    });
    await noteHeld(
      db,
      admins.flatMap(({ grantedRoles }) => grantedRoles),
    );
  }
}
