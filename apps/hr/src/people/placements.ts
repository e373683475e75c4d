import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { type Temporal, toDateColumn } from '@atrium/time';
import { isBefore, placementOn } from '../calendar/history.js';
import type { Db } from '../db.js';
import type { Employee, StoredPlacement } from './employees.js';
import { refuse } from './refusals.js';

export interface Post {
  officeId: string;
  scheduleId: string;
  managerId: string | null;
  department: string;
  title: string;
}

export const PARTS = ['officeId', 'scheduleId', 'managerId', 'department', 'title'] as const;

export function postOf({ office, schedule, managerId, department, title }: StoredPlacement): Post {
  return { officeId: office.id, scheduleId: schedule.id, managerId, department, title };
}

/**
 * Changes parts of someone's post from a day on, and says whether any differed. Each part holds until the next
 * change of that same part, so a new title outlasts a move that was already planned.
 */
export async function place(
  db: Db,
  employee: Employee,
  from: Temporal.PlainDate,
  wanted: Partial<Post>,
): Promise<boolean> {
  const employeeId = employee.id;
  const old = postOf(placementOn(employee, from));
  let parts = PARTS.filter((part) => wanted[part] !== undefined && wanted[part] !== old[part]);
  if (parts.length === 0) return false;
  const changes = (): Partial<Post> => Object.fromEntries(parts.map((part) => [part, wanted[part]]));
  const key = (day: Temporal.PlainDate): { employeeId: string; validFrom: Date } => ({
    employeeId,
    validFrom: toDateColumn(day),
  });

  await db.placement.upsert({
    where: { employeeId_validFrom: key(from) },
    create: { ...key(from), ...old, ...changes() },
    update: changes(),
  });
  for (const later of employee.placements.filter(({ validFrom }) => isBefore(from, validFrom))) {
    // A later change to the same value must still be there if this one is taken back.
    const pinned = [
      ...new Set([...later.pinned, ...parts.filter((part) => postOf(later)[part] === wanted[part])]),
    ];
    parts = parts.filter((part) => postOf(later)[part] === old[part] && !pinned.includes(part));
    await db.placement.updateMany({ where: key(later.validFrom), data: { ...changes(), pinned } });
  }
  await dropIdlePlacements(db, employeeId);
  return true;
}

/** One that changes nothing is no move, and would only clutter the history. */
async function dropIdlePlacements(db: Db, employeeId: string): Promise<void> {
  await db.$executeRaw`
    DELETE FROM placements WHERE employee_id = ${employeeId}::uuid AND valid_from IN (
      SELECT valid_from FROM (
        SELECT valid_from, pinned = '{}' AND post = lag(post) OVER (ORDER BY valid_from) AS idle
        FROM placements, LATERAL (SELECT jsonb_build_array(office_id, schedule_id, manager_id, department, title) AS post) AS parts
        WHERE employee_id = ${employeeId}::uuid
      ) AS compared WHERE idle)`;
}

/** Takes back the change that begins on a day, and gives the post before it. */
export async function revertMove(db: Db, employee: Employee, from: string): Promise<Post> {
  const index = employee.placements.findIndex(({ validFrom }) => validFrom.toString() === from);
  const [earlier, move] = [employee.placements[index - 1], employee.placements[index]];
  if (!earlier || !move) throw refuse.noMove({ name: employee.name });
  await db.placement.updateMany({
    where: { employeeId: employee.id, validFrom: toDateColumn(from) },
    data: { pinned: [] },
  });
  await place(db, employee, move.validFrom, postOf(earlier));
  await dropIdlePlacements(db, employee.id);
  await db.employee.update({ where: { id: employee.id }, data: { version: { increment: 1 } } });
  return postOf(earlier);
}

/** Call it after the change. It follows the line upwards through every date from `from` on, planned moves included. */
export async function refuseLoop(db: Db, { id, name }: Employee, from: Temporal.PlainDate): Promise<void> {
  const [loop] = await db.$queryRaw<{ since: string }[]>`
    WITH RECURSIVE line (id, during, is_above) AS (
      SELECT ${id}::uuid, daterange(${from.toString()}::date, NULL), false
      UNION
      SELECT spell.manager_id, line.during * spell.during, true FROM line, LATERAL (
        SELECT manager_id, daterange(valid_from, lead(valid_from) OVER (ORDER BY valid_from)) AS during
        FROM placements WHERE employee_id = line.id
      ) AS spell
      WHERE spell.manager_id IS NOT NULL AND spell.during && line.during
    )
    SELECT lower(during)::text AS since FROM line WHERE is_above AND id = ${id}::uuid ORDER BY 1 LIMIT 1`;
  if (loop) throw loopRefusal(name, loop.since);
}

export function loopRefusal(name: string, since: string): Refusal {
  return refuse.loop({ name, date: format.date(since) });
}
