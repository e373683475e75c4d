import { searchWords } from '@atrium/directory';
import { required } from '@atrium/mcp-kit';
import { type Temporal, toDateColumn } from '@atrium/time';
import type { Db } from '../db.js';
import type { Employee } from './employees.js';
import { requireStarted } from './employments.js';
import { lostIds } from './lost-people.js';
import { loopRefusal, place, type Post, refuseLoop } from './placements.js';
import { refuse } from './refusals.js';

// The rules for saving people. Call `lockOrganisation` before loading anyone, and the `Announcer` afterwards.

type Day = Temporal.PlainDate;

export interface Identity {
  name: string;
  email: string;
  staffNumber: string;
  locale: string;
}

export async function insertEmployee(db: Db, identity: Identity, post: Post, firstDay: Day): Promise<string> {
  const data = await checked(db, identity, null);
  const start = toDateColumn(firstDay);
  const { id } = await db.employee.create({
    data: {
      ...data,
      id: (await lostIds(db, data.email)).get(data.email),
      employments: { create: { firstDay: start } },
      placements: { createMany: { data: [{ ...post, validFrom: start }] } },
    },
    select: { id: true },
  });
  return id;
}

/** The identity changes at once, and the post from the given day. Says whether anything differed. */
export async function updateEmployee(
  db: Db,
  employee: Employee,
  identity: Partial<Identity>,
  post: Partial<Post>,
  from: Day,
): Promise<boolean> {
  const { id, name, email, staffNumber, locale } = employee;
  requireStarted(employee, required(employee.employments[0]).firstDay, from);
  if (post.managerId === id) throw loopRefusal(name, from.toString());
  const data = await checked(
    db,
    {
      name: identity.name ?? name,
      email: identity.email ?? email,
      staffNumber: identity.staffNumber ?? staffNumber,
      locale: identity.locale ?? locale,
    },
    employee,
  );
  const moved = await place(db, employee, from, post);
  if (moved) await refuseLoop(db, employee, from);
  const renamed = (['name', 'email', 'staffNumber', 'locale'] as const).some(
    (part) => data[part] !== employee[part],
  );
  if (moved || renamed)
    await db.employee.update({ where: { id }, data: { ...data, version: { increment: 1 } } });
  return moved || renamed;
}

async function checked(
  db: Db,
  identity: Identity,
  own: Employee | null,
): Promise<Identity & { searchWords: string[] }> {
  const { name, locale } = identity;
  const [email, staffNumber] = [identity.email.toLowerCase(), identity.staffNumber.normalize('NFKC')];
  const [holder] = await db.$queryRaw<{ name: string; email: string }[]>`
    SELECT name, email FROM employees
    WHERE (email = ${email} OR lower(ltrim(staff_number, '0')) = lower(ltrim(${staffNumber}, '0')))
      AND id IS DISTINCT FROM ${own?.id ?? null}::uuid`;
  if (!holder)
    return { name, locale, email, staffNumber, searchWords: searchWords(name, own?.preferredName) };
  if (holder.email === email) throw refuse.emailTaken({ value: email, name: holder.name });
  throw refuse.numberTaken({ value: staffNumber, name: holder.name });
}
