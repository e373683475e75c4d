import type { Directory } from '@atrium/directory';
import { toAmount } from '@atrium/money';
import { z } from 'zod';
import type { Db } from '../db.js';
import type { Batch } from '../generated/prisma/client.js';

export const payeeSchema = z.object({
  employeeId: z.string(),
  staffNumber: z.string(),
  name: z.string(),
  claimCount: z.number(),
  total: z.string(),
});

/** What each person gets from a batch, by staff number. */
export async function payeesOf(
  db: Db,
  directory: Directory,
  { id, currency }: Batch,
): Promise<(z.infer<typeof payeeSchema> & { email: string })[]> {
  const sums = await db.claim.groupBy({
    where: { batchId: id },
    by: 'employeeId',
    _count: true,
    _sum: { homeAmount: true },
  });
  const found = await directory.getMany(
    db,
    sums.map(({ employeeId }) => employeeId),
  );
  const people = new Map(found.map((person) => [person.id, person]));
  return sums
    .map(({ employeeId, _count, _sum }) => {
      const person = people.get(employeeId);
      if (!person) throw new Error('A batch has a claim of someone who is not in the directory');
      const { staffNumber, name, email } = person;
      return {
        employeeId,
        staffNumber,
        name,
        email,
        claimCount: _count,
        total: toAmount(_sum.homeAmount ?? '0', currency),
      };
    })
    .toSorted((a, b) => a.staffNumber.localeCompare(b.staffNumber));
}
