import type { Db } from '../../db.js';

export interface AlsoAway {
  name: string;
  /** If not, they have only asked. */
  isApproved: boolean;
}

/** For each request, those with the same manager on its first day who have leave on any of its days. */
export async function alsoAway(db: Db, requestIds: string[]): Promise<Map<string, AlsoAway[]>> {
  const rows = await db.$queryRaw<(AlsoAway & { id: string })[]>`
    SELECT asked.id, employees.name, bool_or(away.status = 'approved') AS "isApproved"
    FROM leave_requests AS asked
    CROSS JOIN LATERAL (
      SELECT manager_id FROM placements WHERE employee_id = asked.employee_id AND valid_from <= asked.first_day
      ORDER BY valid_from DESC LIMIT 1) AS own
    JOIN placements AS peer ON peer.manager_id = own.manager_id AND peer.employee_id <> asked.employee_id
      AND peer.valid_from = (
        SELECT max(valid_from) FROM placements WHERE employee_id = peer.employee_id AND valid_from <= asked.first_day)
    JOIN leave_requests AS away ON away.employee_id = peer.employee_id AND away.status IN ('approved', 'pending')
      AND away.last_day >= asked.first_day AND away.first_day <= asked.last_day
    JOIN employees ON employees.id = peer.employee_id
    WHERE asked.id = ANY(${requestIds}::uuid[])
    GROUP BY asked.id, employees.id ORDER BY employees.name`;
  return Map.groupBy(rows, ({ id }) => id);
}
