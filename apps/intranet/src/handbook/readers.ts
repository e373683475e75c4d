import { hasRole } from '@atrium/contracts';
import type { Directory } from '@atrium/directory';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';

/** The documents that apply to the caller. */
export async function applyingTo(
  { db, caller }: Context,
  directory: Directory,
): Promise<Prisma.DocumentWhereInput> {
  const person = caller.employeeId ? await directory.get(db, caller.employeeId) : undefined;
  const offices = { OR: [{ office: null }, { office: { in: person ? [person.office.code] : [] } }] };
  const roles = { OR: [{ role: null }, { role: { in: caller.roles } }] };
  return { AND: [offices, roles] };
}

export const keepsHandbook = ({ caller }: Context): boolean => hasRole(caller, 'hr', 'admin');
