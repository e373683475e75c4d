import type { Db } from '../../db.js';
import type { HelpEntryKind, Prisma } from '../../generated/prisma/client.js';

export const ANSWERS: HelpEntryKind[] = ['answer', 'correction'];

/** For Prisma's `include`. */
export const LAST_ANSWER = {
  entries: { where: { kind: { in: ANSWERS } }, orderBy: { id: 'desc' }, take: 1 },
} satisfies Prisma.HelpRequestInclude;

export async function lastAnswerOf(db: Db, requestId: string): Promise<string | undefined> {
  const { where, orderBy } = LAST_ANSWER.entries;
  return (await db.helpEntry.findFirst({ where: { requestId, ...where }, orderBy }))?.text ?? undefined;
}
