import { nameWords } from '@atrium/directory';
import type { ListQuery } from '@atrium/mcp-kit';
import type { Context } from '../db.js';
import { Prisma } from '../generated/prisma/client.js';

export interface Reader {
  employeeId: string;
  name: string;
  department: string;
  acknowledgedAt: Date | null;
  hasLeft: boolean;
}

/** Whether `person` is past their last day, by the calendar of their own office. */
function leftBy({ now }: Context): Prisma.Sql {
  return Prisma.sql`CASE WHEN person ->> 'lastDay' IS NULL THEN false ELSE person ->> 'lastDay' < to_char(
    ${now.toInstant().toString()}::text::timestamptz AT TIME ZONE (person #>> '{office,timeZone}'), 'YYYY-MM-DD') END`;
}

/** One page of an announcement's recipients. A search finds the words of a name by their beginnings, or a department. */
export function readersOf(
  context: Context,
  id: string,
  {
    hasRead,
    search,
    contains,
    sortBy,
    direction,
    skip,
    take,
  }: ListQuery<'name' | 'read'> & { hasRead?: boolean },
): Promise<Reader[]> {
  const [up, nulls] = direction === 'asc' ? ['ASC', 'FIRST'] : ['DESC', 'LAST'];
  const order =
    sortBy === 'name' ? `person ->> 'name' ${up}` : `acknowledged_at ${up} NULLS ${nulls}, person ->> 'name'`;
  const words = nameWords(search ?? '').map((word) => `% ${word}%`);
  const matching = Prisma.sql`AND (person ->> 'department' ILIKE ${`%${contains}%`}
    OR ${words.length > 0} AND ' ' || array_to_string(search_words, ' ') LIKE ALL(${words}::text[]))`;
  return context.db.$queryRaw<Reader[]>`
    SELECT employee_id::text AS "employeeId", person ->> 'name' AS name, person ->> 'department' AS department,
      acknowledged_at AS "acknowledgedAt", ${leftBy(context)} AS "hasLeft"
    FROM recipients JOIN directory.people ON id = employee_id
    WHERE announcement_id = ${id}::uuid AND coalesce((acknowledged_at IS NOT NULL) = ${hasRead ?? null}::boolean, true)
      ${search ? matching : Prisma.empty}
    ORDER BY ${Prisma.raw(order)}, employee_id OFFSET ${skip}::int LIMIT ${take}::int`;
}

/** Those who have not acknowledged it and still work here, apart from the caller. */
export async function toRemind(context: Context, id: string): Promise<string[]> {
  const rows = await context.db.$queryRaw<{ id: string }[]>`
    SELECT id::text FROM recipients JOIN directory.people ON id = employee_id
    WHERE announcement_id = ${id}::uuid AND acknowledged_at IS NULL AND NOT ${leftBy(context)}
      AND id IS DISTINCT FROM ${context.caller.employeeId}::uuid`;
  return rows.map((row) => row.id);
}
