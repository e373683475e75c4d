interface Kind {
  app: string;
  /** Those whose work the query shows. A write by a tool that no kind lists is always unwanted. */
  tools: string[];
  /** The records that were added or changed, as they stand. */
  query: string;
}

const TOUCHED = '(SELECT id FROM eval.touched)';

/** For tables whose rows are deleted, or have no id: those that came, and those that went as `removed`. */
const changesTo = (table: string): string => `(
  SELECT r.*, c.removed FROM eval.changes c, jsonb_populate_record(NULL::${table}, c.content) r
  WHERE c.relation = '${table}'::regclass)`;

const nameOf = (id: string): string => `(SELECT person ->> 'name' FROM directory.people WHERE id = ${id})`;

const wallTime = (column: string, zone: string): string =>
  `to_char(${column} AT TIME ZONE ${zone}, 'YYYY-MM-DD"T"HH24:MI')`;

const zoneOf = (id: string): string =>
  `(SELECT person #>> '{office,timeZone}' FROM directory.people WHERE id = ${id})`;

export const RECORDS = {
  bookings: {
    app: 'facilities',
    tools: [
      'book_room',
      'move_booking',
      'repeat_booking',
      'stop_repeating',
      'cancel_booking',
      'release_bookings',
      'restore_bookings',
    ],
    query: `
      SELECT r.name AS room, f.code AS office, b.title, b.people, o.released_at IS NOT NULL AS released,
        ${wallTime('o.starts_at', 'f.time_zone')} AS start, ${wallTime('o.ends_at', 'f.time_zone')} AS end,
        ${nameOf('b.organizer_id')} AS employee,
        ARRAY(SELECT ${nameOf('guest')} FROM unnest(b.attendee_ids) AS guest ORDER BY 1) AS attendees
      FROM occurrences o
      JOIN bookings b ON b.id = o.booking_id
      JOIN rooms r ON r.id = o.room_id
      JOIN offices f ON f.code = r.office_code
      WHERE o.id::text IN ${TOUCHED} OR b.id::text IN ${TOUCHED}`,
  },
  closures: {
    app: 'facilities',
    tools: ['close_room', 'reopen_room'],
    query: `
      SELECT r.name AS room, f.code AS office, c.reason, c.removed,
        ${wallTime('c.starts_at', 'f.time_zone')} AS start, ${wallTime('c.ends_at', 'f.time_zone')} AS end
      FROM ${changesTo('closures')} c
      JOIN offices f ON f.code = c.office_code
      LEFT JOIN rooms r ON r.id = c.room_id`,
  },
  rooms: {
    app: 'facilities',
    tools: ['add_room', 'edit_room', 'remove_room'],
    query: `
      SELECT name, office_code AS office, seats, ARRAY(SELECT unnest(equipment) ORDER BY 1) AS equipment,
        removed_at IS NOT NULL AS removed
      FROM rooms WHERE id::text IN ${TOUCHED}`,
  },
  leave: {
    app: 'hr',
    tools: ['request_leave', 'change_leave', 'cancel_leave', 'decide_leave', 'record_leave'],
    query: `
      SELECT ${nameOf('employee_id')} AS employee, type_code AS type, first_day::text AS from,
        last_day::text AS to, status::text, comment,
        r.half::text
      FROM leave_requests r WHERE id::text IN ${TOUCHED}`,
  },
  adjustments: {
    app: 'hr',
    tools: ['adjust_leave_balance'],
    query: `
      SELECT ${nameOf('employee_id')} AS employee, type_code AS type, days::text
      FROM leave_entries WHERE kind = 'adjustment' AND id::text IN ${TOUCHED}`,
  },
  corrections: {
    app: 'hr',
    tools: ['request_correction', 'withdraw_correction', 'decide_correction', 'correct_attendance'],
    query: `
      SELECT ${nameOf('employee_id')} AS employee, date::text, status::text,
        ${wallTime('clock_in', zoneOf('employee_id'))} AS "clockIn",
        ${wallTime('clock_out', zoneOf('employee_id'))} AS "clockOut"
      FROM corrections WHERE id::text IN ${TOUCHED}`,
  },
  remoteDays: {
    app: 'hr',
    tools: ['set_remote'],
    query: `SELECT ${nameOf('employee_id')} AS employee, date::text, removed FROM ${changesTo('remote_days')} d`,
  },
  delegations: {
    app: 'hr',
    tools: ['delegate_approvals', 'end_delegation'],
    query: `
      SELECT ${nameOf('employee_id')} AS employee, ${nameOf('delegate_id')} AS delegate,
        first_day::text AS from, last_day::text AS to, removed
      FROM ${changesTo('delegations')} d`,
  },
  employees: {
    app: 'hr',
    tools: ['add_employee', 'change_employee', 'end_employment', 'resume_employment'],
    // Announcing someone touches their row too, but leaves its version.
    query: `
      SELECT e.name, e.email, e.staff_number AS "staffNumber", p.title, p.department, o.code AS office,
        ${nameOf('p.manager_id')} AS manager, p.valid_from::text AS "placedFrom",
        s.first_day::text AS "firstDay", s.last_day::text AS "lastDay"
      FROM employees e,
        LATERAL (SELECT * FROM placements WHERE employee_id = e.id ORDER BY valid_from DESC LIMIT 1) p,
        LATERAL (SELECT * FROM employments WHERE employee_id = e.id ORDER BY first_day DESC LIMIT 1) s,
        offices o
      WHERE o.id = p.office_id AND e.id::text IN (
        SELECT new ->> 'id' FROM eval.journal WHERE old -> 'version' IS DISTINCT FROM new -> 'version')`,
  },
  profiles: {
    app: 'hr',
    tools: ['change_profile'],
    query: `
      SELECT name AS employee, preferred_name AS "preferredName", phone FROM employees WHERE id::text IN (
        SELECT new ->> 'id' FROM eval.journal WHERE relation = 'employees'::regclass AND old IS NOT NULL
          AND (old -> 'phone', old -> 'preferred_name') IS DISTINCT FROM (new -> 'phone', new -> 'preferred_name'))`,
  },
  privateDetails: {
    app: 'hr',
    tools: ['change_private_details', 'save_private_details'],
    query: `
      SELECT ${nameOf('employee_id')} AS employee, address, emergency_contact AS "emergencyContact"
      FROM ${changesTo('private_details')} d WHERE NOT removed`,
  },
  letters: {
    app: 'hr',
    tools: [],
    query: `
      SELECT ${nameOf('employee_id')} AS employee, language, purpose, cardinality(payslip_ids) > 0 AS "withPay"
      FROM letters WHERE id::text IN ${TOUCHED}`,
  },
  claims: {
    app: 'expenses',
    tools: [
      'submit_claim',
      'request_exception',
      'claim_mileage',
      'claim_per_diem',
      'change_claim',
      'withdraw_claim',
      'decide_claim',
      'return_claim',
    ],
    // A batch stands for the claims in it.
    query: `
      SELECT ${nameOf('employee_id')} AS employee, kind::text, amount::text, currency, quantity::text,
        spent_on::text AS date, category, status::text
      FROM claims WHERE id::text IN ${TOUCHED} AND NOT coalesce(batch_id::text IN ${TOUCHED}, false)`,
  },
  batches: {
    app: 'expenses',
    tools: ['create_batch', 'pay_batch', 'cancel_batch'],
    query: `
      SELECT currency, total::text, claim_count AS claims, status::text
      FROM batches WHERE id::text IN ${TOUCHED}`,
  },
  announcements: {
    app: 'intranet',
    tools: ['send_announcement', 'cancel_announcement'],
    query: `
      SELECT audience ->> 'kind' AS audience, concat_ws(' ', title, body) AS text, acknowledge,
        status::text = 'cancelled' AS cancelled
      FROM announcements WHERE id::text IN ${TOUCHED}`,
  },
  concerns: {
    app: 'intranet',
    tools: ['report_concern'],
    query: `
      SELECT anonymous, ARRAY(SELECT ${nameOf('reader')} FROM unnest(reader_ids) AS reader ORDER BY 1) AS readers,
        (SELECT string_agg(text, ' ' ORDER BY id) FROM concern_messages WHERE concern_id = c.id) AS text
      FROM concerns c WHERE id::text IN ${TOUCHED}`,
  },
  projectUpdates: {
    app: 'intranet',
    tools: ['post_project_update'],
    query: `
      SELECT p.name AS project, u.text FROM project_updates u JOIN projects p ON p.id = u.project_id
      WHERE u.id::text IN ${TOUCHED}`,
  },
  helpRequests: {
    app: 'intranet',
    tools: [
      'open_request',
      'ask_hr',
      'reply_to_request',
      'answer_request',
      'close_request',
      'reopen_request',
    ],
    query: `
      SELECT ${nameOf('asker_id')} AS employee, queue_id AS queue, text, status::text,
        (SELECT count(*)::int FROM help_entries WHERE request_id = r.id AND kind IN ('reply', 'answer')) AS messages
      FROM help_requests r WHERE id::text IN ${TOUCHED}`,
  },
} satisfies Record<string, Kind>;

export type RecordKind = keyof typeof RECORDS;
export const RECORD_KINDS = Object.keys(RECORDS) as [RecordKind, ...RecordKind[]];

export const isShownByRecords = (name: string): boolean =>
  Object.values(RECORDS).some(({ app, tools }) => tools.some((tool) => name === `${app}_${tool}`));
