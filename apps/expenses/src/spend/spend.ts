import { minorUnits } from '@atrium/money';
import { VOID } from '../claims/lifecycle.js';
import type { Db } from '../db.js';
import { Prisma } from '../generated/prisma/client.js';
import { exchangesFor } from '../pricing/exchanges.js';

export interface Scope {
  from: string;
  to: string;
  currency: string;
  /** Everyone, if left out. */
  employeeIds?: string[];
  category?: string;
  project?: string;
}

export interface Slice {
  by: 'all' | 'category' | 'project' | 'month';
  key: string | null;
  count: number;
  unconverted: number;
  amount: string;
  undecided: string;
}

/**
 * A claim of an office that uses the report's currency counts as it will be paid. Any other is converted from
 * what was spent, at its own date's rate, and rounded by itself, so that every breakdown has the same total.
 */
export async function spendOf(
  db: Db,
  { from, to, currency, employeeIds, category, project }: Scope,
): Promise<Slice[]> {
  const chosen = Prisma.sql`
    SELECT * FROM claims WHERE spent_on BETWEEN ${from}::date AND ${to}::date AND status <> ALL(${VOID})
    ${employeeIds ? Prisma.sql`AND employee_id = ANY(${employeeIds}::uuid[])` : Prisma.empty}
    ${category ? Prisma.sql`AND category = ${category}` : Prisma.empty}
    ${project ? Prisma.sql`AND lower(project) = lower(${project})` : Prisma.empty}`;

  const foreign = await db.$queryRaw<{ from: string; date: string }[]>`
    SELECT currency AS "from", to_char(spent_on, 'YYYY-MM-DD') AS date FROM (${chosen}) claims
    WHERE home_currency <> ${currency} GROUP BY currency, spent_on`;
  const exchanges = await exchangesFor(
    db,
    foreign.map((each) => ({ ...each, to: currency })),
  );
  const rates = [...exchanges].map(([wanted, exchange]) => ({
    currency: wanted.from,
    spent_on: wanted.date,
    gives: exchange.from,
    buys: exchange.to,
  }));

  return db.$queryRaw<Slice[]>`
    WITH valued AS MATERIALIZED (
      SELECT category, project, date_trunc('month', spent_on::timestamp) AS month, status,
             CASE WHEN home_currency = ${currency} THEN home_amount
                  WHEN currency = ${currency} THEN amount
                  ELSE round((amount * buys)::numeric(60, 20) / gives, ${minorUnits(currency)}::int) END AS worth
      FROM (${chosen}) claims
      LEFT JOIN json_to_recordset(${JSON.stringify(rates)}::json) AS rates (currency text, spent_on date, gives numeric, buys numeric)
        USING (currency, spent_on)
    )
    SELECT CASE 0 WHEN grouping(category) THEN 'category' WHEN grouping(project) THEN 'project'
                  WHEN grouping(month) THEN 'month' ELSE 'all' END AS by,
           coalesce(category, project, to_char(month, 'YYYY-MM')) AS key,
           count(*)::int, (count(*) - count(worth))::int AS unconverted, coalesce(sum(worth), 0)::text AS amount,
           coalesce(sum(worth) FILTER (WHERE status IN ('submitted', 'escalated', 'returned')), 0)::text AS undecided
    FROM valued GROUP BY GROUPING SETS ((), category, project, month) ORDER BY month, sum(worth) DESC NULLS LAST, key`;
}
