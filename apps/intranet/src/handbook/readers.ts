import { type Caller, GRANTED_ROLES, hasRole, type Role } from '@atrium/contracts';
import type { Directory } from '@atrium/directory';
import { field, type Text } from '@atrium/mcp-kit';
import { roleNames } from '@atrium/messages';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { isCalled, officeChoices } from '../offices.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const ROLES = ['manager', ...GRANTED_ROLES] as const;
export const KEEPERS: [Role, Role] = ['hr', 'admin'];

/** Arguments that limit who finds a document. */
export const readerFields = {
  office: field.choice(messages.office(), 'Its name or code', { choices: officeChoices }).optional(),
  role: field
    .custom('choice', z.enum(ROLES))(messages.role(), 'The role that readers must have', {
      choices: ROLES.map((value) => ({ value, label: roleNames[value]() })),
    })
    .optional(),
};

export const keepsHandbook = (caller: Caller): boolean => hasRole(caller, ...KEEPERS);

/** The documents that apply to the caller's office and roles. */
export async function applyingTo(
  { db, caller }: Context,
  directory: Directory,
): Promise<Prisma.DocumentWhereInput> {
  const person = caller.employeeId ? await directory.get(db, caller.employeeId) : undefined;
  const offices = { OR: [{ office: null }, { office: { in: person ? [person.office.code] : [] } }] };
  const roles = { OR: [{ role: null }, { role: { in: caller.roles } }] };
  return { AND: [offices, roles] };
}

/** Those who keep the handbook may open all of it. */
export async function readableBy(context: Context, directory: Directory): Promise<Prisma.DocumentWhereInput> {
  return keepsHandbook(context.caller) ? {} : applyingTo(context, directory);
}

export async function officeCode(db: Db, office: string | undefined): Promise<string | null> {
  if (office === undefined) return null;
  const found = (await officeChoices(db)).find((choice) => isCalled(choice, office));
  if (found) return found.value;
  throw refuse.unknownOffice({ office });
}

/** Adds the name of a document's office. One that nobody works in any more keeps its code. */
export async function officeNamer(
  db: Db,
): Promise<<Row extends { office: string | null }>(row: Row) => Row & { officeName: string | null }> {
  const offices = await officeChoices(db);
  return (row) => ({
    ...row,
    officeName: offices.find(({ value }) => value === row.office)?.label ?? row.office,
  });
}

export function readersOf(document: { officeName: string | null; role: string | null }): Text {
  const { officeName: office, role } = document;
  const known = ROLES.find((each) => each === role);
  const name = known ? roleNames[known]() : role;
  return name && office ? messages.both({ role: name, office }) : (name ?? office ?? messages.everyone());
}
