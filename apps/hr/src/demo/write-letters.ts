import { type Temporal, toTimeColumn } from '@atrium/time';
import type { Db } from '../db.js';
import { prepareLetter } from '../letters/letters.js';
import { loadEmployee } from '../people/employees.js';
import type { DemoEmployee } from './demo-history.js';
import type { Site } from './sites.js';

const ISSUED = [
  { staffNumber: '01001', purpose: 'bank', daysAgo: 3 },
  { staffNumber: '02001', purpose: 'visa', daysAgo: 12 },
  { staffNumber: '03001', purpose: 'housing', daysAgo: 26 },
];

export async function writeLetters(
  db: Db,
  sites: Site[],
  staff: DemoEmployee[],
  now: Temporal.ZonedDateTime,
): Promise<void> {
  await db.letterhead.createMany({
    data: [
      { company: 'Demo Company Ltd', address: '1 Sample Street, Mockford\nhr@demo.example' },
      ...sites
        .filter(({ office }) => office.code === 'shanghai')
        .map(({ office }) => ({
          officeId: office.id,
          company: '示例（上海）有限公司',
          address: '上海市示例区样本路 1 号\nhr@demo.example',
        })),
    ],
  });
  for (const { staffNumber, purpose, daysAgo } of ISSUED) {
    const person = staff.find((each) => each.person.staffNumber === staffNumber)?.person;
    if (!person) continue;
    const then = now.subtract({ days: daysAgo });
    const order = { language: person.locale, purpose, payslips: [] };
    const { id } = await prepareLetter(db, await loadEmployee(db, person.id), order, then);
    await db.letter.update({ where: { id }, data: { issuedAt: toTimeColumn(then) } });
  }
}
