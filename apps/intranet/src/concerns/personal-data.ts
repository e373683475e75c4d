import { PersonalData } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { Duties } from '../duties.js';
import { messages } from './messages.js';

@Injectable()
export class ConcernsPersonalData {
  constructor(personalData: PersonalData, duties: Duties) {
    personalData.declare<Db>(
      {
        name: 'confidentialReports',
        title: messages.myReports(),
        confidential: true,
        find: (db, { employeeId }) =>
          db.concern.findMany({
            where: { reporterId: employeeId },
            omit: { remindAt: true },
            include: { messages: { where: { internal: false }, orderBy: { id: 'asc' } } },
            orderBy: { reportedAt: 'asc' },
          }),
        // A report is evidence, and must outlast an admin's erasure of whoever made it.
        erase: (db, { employeeId }) =>
          db.concern.updateMany({ where: { reporterId: employeeId }, data: { reporterId: null } }),
      },
      {
        name: 'concernHandler',
        title: messages.handlers(),
        find: (db, { employeeId }) => db.concernHandler.findMany({ where: { employeeId } }),
        async erase(db, { employeeId }) {
          const { count } = await db.concernHandler.deleteMany({ where: { employeeId } });
          if (count > 0) await duties.announce(db, 'concern_handler');
        },
      },
    );
  }
}
