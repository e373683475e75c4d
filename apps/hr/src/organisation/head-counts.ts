import { type Column, type ListQuery, matchingName } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import type { Context } from '../db.js';

export interface HeadCounts {
  office(id: string): number;
  department(name: string): number;
  schedule(id: string): number;
}

/** Of those employed today. */
export async function headCounts({ db, now }: Context): Promise<HeadCounts> {
  const today = now.toPlainDate().toString();
  const rows = await db.$queryRaw<{ key: string; count: number }[]>`
    SELECT coalesce('office ' || office_id, 'schedule ' || schedule_id, 'department ' || department) AS key,
           count(*)::int AS count
    FROM (
      SELECT DISTINCT ON (employee_id) * FROM placements WHERE valid_from <= ${today}::date
      ORDER BY employee_id DESC, valid_from DESC
    ) AS placement JOIN employments USING (employee_id)
    WHERE first_day <= ${today}::date AND (last_day IS NULL OR last_day >= ${today}::date)
    GROUP BY GROUPING SETS (office_id, schedule_id, department)`;
  const counts = new Map(rows.map(({ key, count }) => [key, count]));
  const of = (kind: string) => (key: string) => counts.get(`${kind} ${key}`) ?? 0;
  return { office: of('office'), department: of('department'), schedule: of('schedule') };
}

export const headCountOutput = { totalPeople: z.number().describe('In all that match, on every page') };

export function totalPeopleOf(all: { name: string; people: number }[], query: ListQuery): number {
  return matchingName(all, query).reduce((total, { people }) => total + people, 0);
}

export function headCountColumn(totalPeople: number): Column<{ people: number }> {
  return {
    label: common.headCount(),
    cell: ({ people }) => format.number(people),
    total: format.number(totalPeople),
    sort: 'people',
    numeric: true,
  };
}
