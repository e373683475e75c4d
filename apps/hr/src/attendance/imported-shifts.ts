import { toDateColumn } from '@atrium/time';
import type { Span } from '../calendar/work-days.js';
import type { Period } from '../common/dates.js';
import type { Db } from '../db.js';
import type { Workday } from './punches.js';

/**
 * Tells whether an imported file would hold a person's punches for a shift. Someone with no imported punch within
 * a month of it does not use that time clock, and is not taken to be absent.
 */
export async function loadImportedShifts(
  db: Db,
  employeeIds: string[],
  { from, to }: Period,
): Promise<(employeeId: string, workday: Workday) => boolean> {
  const [start, end] = [toDateColumn(from.subtract({ days: 2 })), toDateColumn(to.add({ days: 3 }))];
  const rows = await db.$queryRaw<(Span & { employeeId: string; officeId: string })[]>`
    SELECT person.id AS "employeeId", office_id AS "officeId",
      extract(epoch FROM starts_at)::float8 * 1000 AS start, extract(epoch FROM ends_at)::float8 * 1000 AS "end"
    FROM punch_periods JOIN offices ON offices.id = office_id, unnest(${employeeIds}::uuid[]) AS person (id)
    WHERE starts_at <= ${end} AND ends_at >= ${start} AND ${from.toString()}::date < records_from AND EXISTS (
      SELECT FROM punches WHERE employee_id = person.id AND punches.import_id IS NOT NULL
        AND at BETWEEN starts_at - interval '31 days' AND ends_at + interval '31 days')`;
  const periods = Map.groupBy(rows, ({ employeeId }) => employeeId);
  return (employeeId, { day, shift }) =>
    shift !== undefined &&
    (periods.get(employeeId) ?? []).some(
      (period) => period.officeId === day.office.id && period.start <= shift.end && shift.start <= period.end,
    );
}
