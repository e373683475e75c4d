import type { Db } from '../db.js';

/** One report that is under way, so that nobody is reminded of it. */
export async function fillConcerns(
  db: Db,
  handlerIds: string[],
  reporterId: string,
  ago: (days: number) => Date,
): Promise<void> {
  const [handlerId] = handlerIds;
  await db.concernHandler.createMany({ data: handlerIds.map((employeeId) => ({ employeeId })) });
  await db.helpContact.create({
    data: { name: 'Demo support line (made up)', contact: 'support-line@demo.example' },
  });
  const thread = [
    { text: 'The same taxi receipt seems to be claimed by several people every month.', at: ago(20) },
    {
      handlerId,
      text: 'Thank you. Finance will check last year’s claims, and I will write again when that is done.',
      at: ago(18),
    },
  ];
  await db.concern.create({
    data: {
      reporterId,
      anonymous: true,
      readerIds: handlerIds,
      reportedAt: ago(20),
      acknowledgedAt: ago(18),
      answeredAt: ago(18),
      messages: { createMany: { data: thread } },
    },
  });
}
