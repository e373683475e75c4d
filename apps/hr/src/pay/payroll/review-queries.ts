import type { TableWindow } from '@atrium/mcp-kit';
import { toAmount } from '@atrium/money';
import { z } from 'zod';
import type { Db } from '../../db.js';

export const totalSchema = z.object({
  currency: z.string(),
  gross: z.string(),
  net: z.string(),
  drafts: z.number(),
  published: z.number(),
});
export type Total = z.infer<typeof totalSchema>;

export async function monthTotals(db: Db, month: string): Promise<Total[]> {
  const totals = await db.$queryRaw<Total[]>`
    SELECT currency::text, sum(gross)::text AS gross, sum(net)::text AS net,
           count(*) FILTER (WHERE published_at IS NULL)::int AS drafts, count(published_at)::int AS published
    FROM (SELECT DISTINCT ON (employee_id) * FROM payslips WHERE month = ${`${month}-01`}::date AND withdrawn_at IS NULL
          ORDER BY employee_id, version DESC) AS newest
    GROUP BY currency ORDER BY currency`;
  return totals.map((total) => ({
    ...total,
    gross: toAmount(total.gross, total.currency),
    net: toAmount(total.net, total.currency),
  }));
}

export function pageOfIds(
  db: Db,
  month: string,
  { sortBy, direction, contains = '', skip, take }: TableWindow,
): Promise<{ id: string }[]> {
  const pattern = `%${contains}%`;
  return db.$queryRaw`
    SELECT id FROM (
      SELECT newest.id, CASE ${sortBy}::text WHEN 'name' THEN name WHEN 'staffNumber' THEN staff_number END AS words,
             CASE ${sortBy}::text WHEN 'gross' THEN gross WHEN 'net' THEN net
               WHEN 'status' THEN (published_at IS NOT NULL)::int + (withdrawn_at IS NOT NULL)::int END AS figure
      FROM (SELECT DISTINCT ON (employee_id) * FROM payslips WHERE month = ${`${month}-01`}::date
            ORDER BY employee_id, version DESC) AS newest
      JOIN employees ON employees.id = employee_id
      WHERE name ILIKE ${pattern} OR staff_number ILIKE ${pattern} OR email ILIKE ${pattern}
    ) AS found
    ORDER BY CASE WHEN ${direction} = 'desc' THEN words END DESC, CASE WHEN ${direction} = 'desc' THEN figure END DESC,
             words, figure, id
    OFFSET ${skip} LIMIT ${take}`;
}
