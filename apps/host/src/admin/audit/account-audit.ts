import type { AuditQuery, AuditRow, Locale } from '@atrium/contracts';
import { roleNames } from '@atrium/messages';
import type { Db } from '../../platform/db.js';
import { nameIn } from '../../platform/messages.js';
import { changeNames } from './messages.js';

type Stored = Omit<AuditRow, 'title' | 'outcome'> & { detail: string | null };

/** The host's `account_audit`, in the shape of every other audit row. The record is the account that changed. */
export async function readAccountAudit(db: Db, query: AuditQuery, locale: Locale): Promise<AuditRow[]> {
  const { before, since = '-infinity', until = 'infinity', channel = null, refused, search, limit } = query;
  if (refused) return [];
  const text = search?.text.toLowerCase() ?? null;
  const subjects = search?.subjects ?? [];
  const titled = Object.entries(changeNames).flatMap(([change, name]) =>
    text && name()(locale).toLowerCase().includes(text) ? change : [],
  );
  const rows = await db.$queryRaw<Stored[]>`
    SELECT a.id::float8, to_char(a.at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') AS at,
      coalesce(actor_id::text, '') AS subject, source AS channel, change AS action, detail, account_id::text AS "recordId"
    FROM account_audit a
    WHERE (a.at, a.id) < (${before?.at ?? 'infinity'}::text::timestamptz, ${before?.id ?? 0}::bigint)
      AND a.at >= ${since}::text::timestamptz AND a.at < ${until}::text::timestamptz
      AND coalesce(source = ${channel}::text, true)
      AND (${text}::text IS NULL OR actor_id = ANY(${subjects}::uuid[]) OR account_id = ANY(${subjects}::uuid[])
        OR change = ANY(${titled}::text[]) OR strpos(lower(concat_ws(' ', change, detail)), ${text}::text) > 0)
    ORDER BY a.at DESC, a.id DESC LIMIT ${limit}::int`;
  return rows.map(({ detail, ...row }) => {
    const name = nameIn(changeNames, row.action)(locale);
    // The detail of a link is only an id.
    const said =
      detail &&
      row.action !== 'linked' &&
      (row.action.startsWith('role_') ? nameIn(roleNames, detail)(locale) : detail);
    return { ...row, title: said ? `${name} (${said})` : name, outcome: 'ok' };
  });
}
