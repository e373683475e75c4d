import { fromDateColumn, type Temporal } from '@atrium/time';
import type { Db } from '../db.js';
import type { BookedDay } from './charge.js';

/** The days that a person's pending and approved requests charged, in order. */
export async function bookedDays(
  db: Db,
  employeeId: string,
  from: Temporal.PlainDate,
  to: Temporal.PlainDate,
): Promise<BookedDay[]> {
  const rows = await db.$queryRaw<(Omit<BookedDay, 'date'> & { date: Date })[]>`
    SELECT day.date, day.half::text, day.share, request.id AS "requestId", type.interrupts, request.status::text
    FROM leave_requests AS request JOIN leave_days AS day ON day.request_id = request.id
      JOIN leave_types AS type ON type.code = request.type_code
    WHERE request.employee_id = ${employeeId}::uuid AND request.status IN ('pending', 'approved')
      AND day.date BETWEEN ${from.toString()}::date AND ${to.toString()}::date
    ORDER BY day.date, day.half`;
  return rows.map((row) => ({ ...row, date: fromDateColumn(row.date) }));
}
