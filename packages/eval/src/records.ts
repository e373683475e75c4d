export const RECORD_KINDS = ['bookings', 'leave', 'claims'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** How each kind of record is read from its app's database. `eval.touched` holds the ids of changed rows. */
export const RECORDS: Record<RecordKind, { app: string; query: string }> = {
  bookings: {
    app: 'facilities',
    query: `
      SELECT r.name AS room, b.title, b.people, o.released_at IS NOT NULL AS released,
        to_char(o.starts_at AT TIME ZONE f.time_zone, 'YYYY-MM-DD"T"HH24:MI') AS start,
        to_char(o.ends_at AT TIME ZONE f.time_zone, 'YYYY-MM-DD"T"HH24:MI') AS end
      FROM occurrences o
      JOIN bookings b ON b.id = o.booking_id
      JOIN rooms r ON r.id = o.room_id
      JOIN offices f ON f.code = r.office_code
      WHERE o.id::text IN (SELECT id FROM eval.touched)`,
  },
  leave: {
    app: 'hr',
    query: `
      SELECT type_code AS type, first_day::text AS from, last_day::text AS to, status::text
      FROM leave_requests WHERE id::text IN (SELECT id FROM eval.touched)`,
  },
  claims: {
    app: 'expenses',
    query: `
      SELECT amount::text, currency, spent_on::text AS date, category, status::text
      FROM claims WHERE id::text IN (SELECT id FROM eval.touched)`,
  },
};
