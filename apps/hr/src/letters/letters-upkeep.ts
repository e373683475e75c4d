import { PersonalData, Retention } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { quotesWithdrawnPay } from './letters.js';
import { messages } from './messages.js';

/** For so long the link to a letter that nobody has opened still works. */
const UNISSUED_DAYS = 7;

@Injectable()
export class LettersUpkeep {
  constructor(personalData: PersonalData, retention: Retention) {
    personalData.declare<Db>({
      name: 'letters',
      title: messages.letters(),
      async find(db, { employeeId }) {
        const letters = await db.letter.findMany({
          where: { employeeId },
          omit: { digest: true },
          orderBy: { preparedAt: 'asc' },
        });
        const readable = [];
        for (const letter of letters)
          readable.push((await quotesWithdrawnPay(db, letter)) ? { ...letter, content: null } : letter);
        return readable;
      },
      erase: (db, { employeeId }) => db.letter.deleteMany({ where: { employeeId } }),
    });
    retention.after<Db>(UNISSUED_DAYS, async (db, { businessBefore, limit }) => {
      const where = { issuedAt: null, preparedAt: { lt: businessBefore } };
      return (await db.letter.deleteMany({ where, limit })).count;
    });
    retention.after<Db>('audit', async (db, { businessBefore, limit }) => {
      return (await db.letter.deleteMany({ where: { issuedAt: { lt: businessBefore } }, limit })).count;
    });
  }
}
