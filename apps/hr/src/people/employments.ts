import { anonymous } from '@atrium/contracts';
import { Refusal, required } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { type Temporal, toDateColumn } from '@atrium/time';
import { isBefore } from '../calendar/history.js';
import type { Db } from '../db.js';
import type { Employee } from './employees.js';
import { takeBack, type TakenBack } from './hand-over.js';
import { refuse } from './refusals.js';

// The rules for first and last days. Call `lockOrganisation` before loading anyone, and the `Announcer` afterwards.

type Day = Temporal.PlainDate;

/** Sets the last day, or corrects it. */
export async function endSpell(db: Db, employee: Employee, lastDay: Day): Promise<TakenBack | undefined> {
  const spell = required(employee.employments.at(-1));
  requireStarted(employee, spell.firstDay, lastDay);
  return spell.lastDay?.equals(lastDay)
    ? undefined
    : setLastDay(db, employee, spell.firstDay, toDateColumn(lastDay));
}

/** With no first day it takes back the last day. With one, a new spell begins. */
export async function resumeSpell(
  db: Db,
  employee: Employee,
  firstDay: Day | undefined,
): Promise<TakenBack | undefined> {
  const { id, name } = employee;
  const spell = required(employee.employments.at(-1));
  if (!spell.lastDay) throw refuse.notLeaving({ name });
  if (!firstDay) return setLastDay(db, employee, spell.firstDay, null);
  if (!isBefore(spell.lastDay, firstDay)) throw alreadyLeft(employee, spell.lastDay);
  await db.employee.update({
    where: { id },
    data: { version: { increment: 1 }, employments: { create: { firstDay: toDateColumn(firstDay) } } },
  });
  return undefined;
}

/** Of the latest spell. The first post begins with it, unless a later one has begun by then. */
export async function correctFirstDay(db: Db, employee: Employee, firstDay: Day): Promise<void> {
  const { id: employeeId, employments, placements } = employee;
  const [spell, earlierEnd] = [required(employments.at(-1)), employments.at(-2)?.lastDay];
  if (earlierEnd && !isBefore(earlierEnd, firstDay)) throw alreadyLeft(employee, earlierEnd);
  if (spell.lastDay) requireStarted(employee, firstDay, spell.lastDay);
  const day = toDateColumn(firstDay);
  await db.employment.updateMany({
    where: { employeeId, firstDay: toDateColumn(spell.firstDay) },
    data: { firstDay: day },
  });
  const [first, second] = [required(placements[0]), placements[1]];
  if (employments.length === 1 && (!second || isBefore(firstDay, second.validFrom)))
    await db.placement.updateMany({
      where: { employeeId, validFrom: toDateColumn(first.validFrom) },
      data: { validFrom: day },
    });
  await db.employee.update({ where: { id: employeeId }, data: { version: { increment: 1 } } });
}

async function setLastDay(
  db: Db,
  employee: Employee,
  firstDay: Day,
  lastDay: Date | null,
): Promise<TakenBack> {
  const { id, email } = employee;
  if (email === anonymous(id).email) throw refuse.erased();
  await db.employment.updateMany({
    where: { employeeId: id, firstDay: toDateColumn(firstDay) },
    data: { lastDay },
  });
  await db.employee.update({ where: { id }, data: { version: { increment: 1 } } });
  return takeBack(db, employee, firstDay);
}

export function requireStarted({ name }: Employee, firstDay: Day, day: Day): void {
  if (!isBefore(day, firstDay)) return;
  throw refuse.beforeFirstDay({
    name,
    date: format.date(day.toString()),
    firstDay: format.date(firstDay.toString()),
  });
}

function alreadyLeft({ name }: Employee, lastDay: Day): Refusal {
  return refuse.alreadyLeft({ name, date: format.date(lastDay.toString()) });
}
