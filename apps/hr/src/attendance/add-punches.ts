import type { Sql } from '@atrium/database';

/** Returns how many were new, so that a file that overlaps an earlier one adds only the rest. */
export async function addPunches(
  db: Pick<Sql, '$queryRaw'>,
  punches: { employeeId: string; at: Date }[],
): Promise<number> {
  const [row] = await db.$queryRaw<{ count: number }[]>`
    WITH added AS (
      INSERT INTO punches (employee_id, at)
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(punches)}::jsonb) AS given ("employeeId" uuid, at timestamptz)
      ON CONFLICT DO NOTHING RETURNING 1
    )
    SELECT count(*)::int FROM added`;
  return row?.count ?? 0;
}
