import type { ImportHistory, ImportRecord, Locale } from '@atrium/contracts';
import { isUuid, type Sql, storable } from '@atrium/database';
import { type Cell, fold, type Mapping } from '@atrium/tabular';
import { z } from 'zod';
import { readCursor, toPage } from '../authoring/paging.js';
import type { Content } from './content.js';
import type { ImportRun } from './import-run.js';
import type { ImportRequest } from './request.js';

const PAGE = 25;
const ROWS_AT_ONCE = 2000;

export interface StoredImport extends ImportRecord {
  removed: number;
  headers: string[];
}

/** False if the id is taken. */
export async function startImport(
  db: Sql,
  kind: string,
  subject: string,
  { id, filename, dryRun }: ImportRequest,
  now: Date,
): Promise<boolean> {
  const inserted = await db.$executeRaw`
    INSERT INTO kit.imports (id, kind, subject, filename, dry_run, started_at)
    VALUES (${id}::uuid, ${kind}, ${subject}, ${filename}, ${dryRun}, ${now}) ON CONFLICT DO NOTHING`;
  return inserted > 0;
}

export async function forgetOldImports(db: Sql): Promise<void> {
  await db.$executeRaw`DELETE FROM kit.imports WHERE dry_run AND heard_at < now() - interval '1 day'`;
  await db.$executeRaw`
    DELETE FROM kit.rejected_rows WHERE import_id IN (
      SELECT id FROM kit.imports WHERE rejected > 0 AND heard_at < now() - interval '30 days')`;
}

export async function reportProgress(db: Sql, id: string, progress: number): Promise<void> {
  await db.$executeRaw`
    UPDATE kit.imports SET progress = ${progress}::real, heard_at = now() WHERE id = ${id}::uuid AND status = 'running'`;
}

export async function abandonImport(db: Sql, id: string): Promise<void> {
  await db.$executeRaw`DELETE FROM kit.imports WHERE id = ${id}::uuid AND status = 'running'`;
}

/** With no `storedBytes`, no rejected rows are kept. */
export async function finishImport(
  db: Sql,
  run: ImportRun,
  headers: string[],
  locale: Locale,
  storedBytes: number,
): Promise<void> {
  const { id, counts } = run;
  const rejections = storedBytes > 0 ? run.rejections : [];
  for (let start = 0; start < rejections.length; start += ROWS_AT_ONCE) {
    const rows = rejections
      .slice(start, start + ROWS_AT_ONCE)
      .map(({ line, cells, reason }, at) => ({ position: start + at, line, cells, reason: reason(locale) }));
    await db.$executeRaw`
      INSERT INTO kit.rejected_rows (import_id, position, line, reason, cells)
      SELECT ${id}::uuid, * FROM jsonb_to_recordset(${JSON.stringify(storable(rows))}::jsonb)
        AS given (position int, line int, reason text, cells jsonb)`;
  }
  await db.$executeRaw`
    UPDATE kit.imports
    SET status = CASE WHEN dry_run THEN 'previewed' ELSE 'done' END, progress = 1, heard_at = clock_timestamp(),
      added = ${counts.added}, updated = ${counts.updated}, unchanged = ${counts.unchanged},
      rejected = ${counts.rejectedCount}, headers = ${JSON.stringify(headers)}::jsonb,
      stored_bytes = ${storedBytes}::bigint
    WHERE id = ${id}::uuid`;
}

export async function rememberContent(
  db: Sql,
  id: string,
  { digest, answers }: Pick<Content, 'digest' | 'answers'>,
  taken: number[],
): Promise<void> {
  await db.$executeRaw`
    UPDATE kit.imports SET digest = ${digest}, answers = ${JSON.stringify(answers)}::jsonb, taken = ${taken}::int[]
    WHERE id = ${id}::uuid`;
}

/** Those that stand, took rows of the same content, and answered no question in another way. Newest first. */
export function earlierImports(
  db: Sql,
  kind: string,
  { digest, answers }: Content,
): Promise<{ startedAt: Date; taken: number[] }[]> {
  return db.$queryRaw`
    SELECT started_at AS "startedAt", taken FROM kit.imports
    WHERE kind = ${kind} AND digest = ${digest} AND status = 'done' AND cardinality(taken) > 0
      AND answers || ${JSON.stringify(answers)}::jsonb @> answers
    ORDER BY heard_at DESC`;
}

export async function markWithdrawn(db: Sql, id: string, removed: number): Promise<void> {
  await db.$executeRaw`UPDATE kit.imports SET status = 'withdrawn', removed = ${removed} WHERE id = ${id}::uuid`;
}

/**
 * Later imports of the same content left rows to one that is now withdrawn, and count them no longer.
 * One that has nothing left is withdrawn too. Gives when each was made.
 */
export function withdrawRepeats(db: Sql, id: string): Promise<{ startedAt: Date }[]> {
  return db.$queryRaw`
    WITH gone AS (SELECT * FROM kit.imports WHERE id = ${id}::uuid AND cardinality(taken) > 0),
    holders AS (
      SELECT other.taken FROM kit.imports AS other JOIN gone USING (kind, digest)
      WHERE other.status = 'done' AND cardinality(other.taken) > 0)
    UPDATE kit.imports AS later
    SET status = CASE WHEN EXISTS (TABLE holders) THEN 'done' ELSE 'withdrawn' END,
      unchanged = greatest(0, later.unchanged - gone.added - gone.updated - gone.unchanged)
    FROM gone
    WHERE later.kind = gone.kind AND later.digest = gone.digest AND later.status = 'done'
      AND later.heard_at > gone.heard_at AND NOT later.taken && gone.taken
      AND NOT EXISTS (SELECT FROM holders WHERE holders.taken @> gone.taken)
    RETURNING later.started_at AS "startedAt"`;
}

/** One import, or with no id the real ones, newest first. */
async function select(db: Sql, kind: string, id: string | null, skip: number): Promise<StoredImport[]> {
  const rows = await db.$queryRaw<(Omit<StoredImport, 'startedAt'> & { startedAt: Date })[]>`
    SELECT id::text AS "importId", filename, subject, started_at AS "startedAt", progress::float8,
      CASE WHEN status = 'running' AND heard_at < now() - interval '2 minutes' THEN 'failed' ELSE status END AS status,
      added, updated, unchanged, rejected AS "rejectedCount", removed, headers
    FROM kit.imports WHERE kind = ${kind} AND coalesce(id = ${id}::uuid, NOT dry_run)
    ORDER BY started_at DESC, id OFFSET ${skip}::int LIMIT ${PAGE + 1}::int`;
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.toISOString() }));
}

export async function findImport(db: Sql, kind: string, id: string): Promise<StoredImport | undefined> {
  return isUuid(id) ? (await select(db, kind, id, 0))[0] : undefined;
}

export async function listImports(db: Sql, kind: string, cursor: string | undefined): Promise<ImportHistory> {
  const skip = readCursor(cursor, z.int32().nonnegative()) ?? 0;
  const { rows, nextCursor } = toPage(await select(db, kind, null, skip), PAGE, () => skip + PAGE);
  return { imports: rows, nextCursor };
}

export async function* rejectedRows(
  db: Sql,
  id: string,
): AsyncGenerator<{ line: number; reason: string; cells: Cell[] }[]> {
  for (let start = 0; ; start += ROWS_AT_ONCE) {
    const rows = await db.$queryRaw<{ line: number; reason: string; cells: Cell[] }[]>`
      SELECT line, reason, cells FROM kit.rejected_rows WHERE import_id = ${id}::uuid AND position >= ${start}
      ORDER BY position LIMIT ${ROWS_AT_ONCE}::int`;
    if (rows.length === 0) return;
    yield rows;
  }
}

export async function rememberedMapping(db: Sql, kind: string): Promise<Mapping> {
  const rows = await db.$queryRaw<{ header: string; key: string | null }[]>`
    SELECT header, column_key AS key FROM kit.import_mappings WHERE kind = ${kind} ORDER BY header`;
  return Object.fromEntries(rows.map(({ header, key }) => [header, key]));
}

export async function rememberMapping(db: Sql, kind: string, mapping: Mapping): Promise<void> {
  for (const [header, key] of Object.entries(mapping)) {
    await db.$executeRaw`
      INSERT INTO kit.import_mappings VALUES (${kind}, ${fold(header)}, ${header}, ${key})
      ON CONFLICT (kind, folded_header) DO UPDATE SET column_key = excluded.column_key`;
  }
}

export async function forgetMapping(db: Sql, kind: string): Promise<void> {
  await db.$executeRaw`DELETE FROM kit.import_mappings WHERE kind = ${kind}`;
}
