import type { Person } from '@atrium/contracts';
import type { Db } from '../platform/db.js';

/** An announcement that was on its way, or comes from a restored HR, must not bring an erased person back. */
export async function withoutErased(db: Db, people: Person[]): Promise<Person[]> {
  const erased = await db.erasure.findMany({ where: { employeeId: { in: people.map(({ id }) => id) } } });
  return people.filter(({ id }) => !erased.some(({ employeeId }) => employeeId === id));
}
