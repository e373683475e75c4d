import { PersonalData, Retention } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { messages as people } from '../people/messages.js';

/** Time to notice a wrong last day. */
const CONTACT_KEPT_DAYS = 90;

/** The preferred name and the phone are part of the employee's record, and go with it. */
@Injectable()
export class DetailsUpkeep {
  constructor(personalData: PersonalData, retention: Retention) {
    personalData.declare<Db>({
      name: 'privateDetails',
      title: people.privateDetails(),
      find: (db, { employeeId }) =>
        db.privateDetails.findMany({ where: { employeeId }, omit: { version: true } }),
      erase: (db, { employeeId }) => db.privateDetails.deleteMany({ where: { employeeId } }),
    });
    // A leaver's contact is someone else's data, with no use left. HR still needs the address, as for tax forms.
    retention.after<Db>(CONTACT_KEPT_DAYS, async (db, { businessBefore, limit }) => {
      const { count } = await db.privateDetails.updateMany({
        where: {
          emergencyContact: { not: null },
          employee: {
            employments: { none: { OR: [{ lastDay: null }, { lastDay: { gte: businessBefore } }] } },
          },
        },
        data: { emergencyContact: null, version: { increment: 1 } },
        limit,
      });
      return count;
    });
  }
}
