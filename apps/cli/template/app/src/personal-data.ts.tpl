import { PersonalData } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from './db.js';
import { messages } from './messages.js';

/** Declare each table that holds something about a person, so that their export and erasure cover it. */
@Injectable()
export class OwnPersonalData {
  constructor(personalData: PersonalData) {
    personalData.declare<Db>({
      name: 'requests',
      title: messages.requests(),
      find: (db, { employeeId }) => db.request.findMany({ where: { employeeId } }),
      erase: (db, { employeeId }) => db.request.deleteMany({ where: { employeeId } }),
    });
  }
}
