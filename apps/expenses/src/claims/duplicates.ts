import type { Directory } from '@atrium/directory';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import type { Db } from '../db.js';
import { claimSchema, mention, ownerNames, toResult } from './claim.js';
import { messages } from './messages.js';

const MOST_NAMED = 5;

/** The flags that say that a claim may repeat another. */
export const DUPLICATE_FLAGS = ['same_expense', 'same_receipt'];

export const isDuplicateFlag = (flag: string): boolean => DUPLICATE_FLAGS.includes(flag);

export const duplicatesSchema = z.object({
  count: z.number(),
  /** The first few. */
  claims: z.array(claimSchema.extend({ employee: z.string() })),
});
type Duplicates = z.infer<typeof duplicatesSchema>;

export async function duplicatesIn(db: Db, directory: Directory, batchId: string): Promise<Duplicates> {
  const where = { batchId, flags: { hasSome: DUPLICATE_FLAGS } };
  const first = await db.claim.findMany({
    where,
    orderBy: [{ spentOn: 'asc' }, { id: 'asc' }],
    take: MOST_NAMED,
  });
  const nameOf = await ownerNames(db, directory, first);
  return {
    count: first.length < MOST_NAMED ? first.length : await db.claim.count({ where }),
    claims: first.map((claim) => ({ ...toResult(claim), employee: nameOf(claim) })),
  };
}

export function duplicatesWarning({ count, claims }: Duplicates): Message {
  const named = claims.map((claim) => messages.claimOf({ ...mention(claim), name: claim.employee }));
  if (count > named.length) named.push(messages.more({ count: count - named.length }));
  return messages.possibleDuplicates({ count, claims: format.list(named) });
}
