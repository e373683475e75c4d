import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartError } from '@atrium/processes';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { connect } from '../connect.js';
import {
  apply,
  isSame,
  type MigrationSet,
  readHistory,
  readMigrations,
  requireKnown,
  SCHEMA_LOCK,
} from '../history.js';
import type { ArchiveReader } from './archive.js';
import { readLeftOut, removeLeftOut } from './left-out.js';
import type { Contents, Manifest } from './manifest.js';
import { COPY_SETTINGS, quoted, readTables, requireOwnDatabase, withColumns } from './tables.js';

export interface Target {
  app: string;
  url: string;
  sets: MigrationSet[];
  /** For its `after-restore.sql`, which reads each as `atrium.<name>`. */
  settings?: Record<string, string>;
}

/** In a set's folder: saves, in temporary tables, what is worth knowing of the database that is being replaced. */
const BEFORE_RESTORE = 'before-restore.sql';
/**
 * In a set's folder: what must change in data that has gone back in time. It can read `atrium.backup_at`, and tell
 * the operator something with `RAISE INFO`.
 */
const AFTER_RESTORE = 'after-restore.sql';
/** The connections of an app that has just stopped take a moment to go. */
const LINGER = { tries: 10, pauseMs: 200 };

const schemasOf = ({ sets }: Target): string[] => sets.map(({ schema }) => schema);

async function requireStopped(client: pg.Client, app: string): Promise<void> {
  for (let tries = 0; tries < LINGER.tries; tries++) {
    const { rowCount } = await client.query(`
      SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user
        AND backend_type = 'client backend' AND pid <> pg_backend_pid()`);
    if (rowCount === 0) return;
    await sleep(LINGER.pauseMs);
  }
  throw new StartError(`The database of ${app} is in use; stop every replica of ${app} first.`);
}

async function checkTarget(
  client: pg.Client,
  target: Target,
  contents: Contents,
  mayReplace: boolean,
): Promise<void> {
  const { app } = target;
  const known = await readMigrations(target.sets);
  requireKnown(`The backup of ${app}`, contents.migrations, known);
  await requireStopped(client, app);
  // An app that starts from now on waits for the restore.
  await client.query(`SELECT pg_advisory_lock(${SCHEMA_LOCK})`);

  const history = await readHistory(client);
  requireOwnDatabase(app, history, known);
  const tables = await readTables(client, schemasOf(target));
  const stranger = tables.find(({ schema }) => !history.some((applied) => applied.schema === schema));
  if (stranger) throw new StartError(`This database is not ${app}'s: it has the table ${stranger.name}.`);
  if (tables.length > 0 && !mayReplace) {
    throw new StartError(
      `The database of ${app} is not empty; to lose what it holds for the backup of ${contents.takenAt}, add --replace.`,
    );
  }
}

/** Foreign keys and triggers are set aside, so that tables load in any order. The keys are checked on their return. */
async function load(
  client: pg.Client,
  target: Target,
  contents: Contents,
  archive: ArchiveReader,
): Promise<void> {
  const tables = (await readTables(client, schemasOf(target))).map(quoted);
  const { rows: keys } = await client.query<{ owner: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`,
    [tables],
  );
  for (const { owner, name } of keys) await client.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${name}`);
  for (const table of tables) await client.query(`ALTER TABLE ${table} DISABLE TRIGGER USER`);
  // Migrations add rows of their own, which the backup has too.
  await client.query(`TRUNCATE ${tables.join(', ')}`);

  for (const table of contents.tables)
    await pipeline(archive.part(), client.query(copyFrom(`COPY ${withColumns(table)} FROM STDIN`)));
  for (const sequence of contents.sequences)
    await client.query('SELECT setval($1, $2)', [quoted(sequence), sequence.value]);

  for (const table of tables) await client.query(`ALTER TABLE ${table} ENABLE TRIGGER USER`);
  for (const { owner, name, definition } of keys)
    await client.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`);
  await client.query(`ANALYZE ${tables.join(', ')}`);
}

function readScripts({ sets }: Target, name: string): Promise<string[]> {
  const files = sets.map(({ folder }) => new URL(name, folder)).filter((file) => existsSync(file));
  return Promise.all(files.map((file) => readFile(file, 'utf8')));
}

/** The database may be empty, of another release, or damaged, and none of that may stop its restore. */
async function salvage(client: pg.Client, target: Target): Promise<void> {
  for (const script of await readScripts(target, BEFORE_RESTORE)) {
    await client.query('SAVEPOINT salvage');
    await client.query(script).catch(() => client.query('ROLLBACK TO SAVEPOINT salvage'));
    // Within a savepoint, a migration could not use a value that an earlier one adds to an enum.
    await client.query('RELEASE SAVEPOINT salvage');
  }
}

/** Returns what the scripts have to tell the operator. */
async function mend(client: pg.Client, target: Target, { takenAt }: Contents): Promise<string[]> {
  await removeLeftOut(client, await readLeftOut(target.sets));
  for (const [name, value] of Object.entries({ ...target.settings, backup_at: takenAt }))
    await client.query('SELECT set_config($1, $2, true)', [`atrium.${name}`, value]);
  const advice: string[] = [];
  client.on('notice', ({ message = '' }) => advice.push(message));
  // INFO is sent whatever this says.
  await client.query('SET LOCAL client_min_messages = error');
  for (const script of await readScripts(target, AFTER_RESTORE)) await client.query(script);
  return advice;
}

/** Builds the schema as it was, loads it, and then migrates it as an upgrade would. */
async function rebuild(
  client: pg.Client,
  target: Target,
  contents: Contents,
  archive: ArchiveReader,
): Promise<string[]> {
  const schemas = schemasOf(target).map((schema) => pg.escapeIdentifier(schema));
  await client.query(`${COPY_SETTINGS}; BEGIN`);
  await salvage(client, target);
  await client.query(`DROP SCHEMA IF EXISTS ${schemas.join(', ')} CASCADE`);
  const { earlier = [], later = [] } = Object.groupBy(await readMigrations(target.sets), (migration) =>
    contents.migrations.some((applied) => isSame(applied, migration)) ? 'earlier' : 'later',
  );
  for (const migration of earlier) await apply(client, migration);
  await load(client, target, contents, archive);
  for (const migration of later) await apply(client, migration);
  return mend(client, target, contents);
}

/**
 * Restores those of the archive's databases that have a target, and returns what the operator must know. Nothing is
 * committed until all is read and loaded.
 */
export async function restore(
  archive: ArchiveReader,
  { databases }: Manifest,
  targets: Target[],
  mayReplace: boolean,
): Promise<string[]> {
  const advice: string[] = [];
  const opened = new Map<Contents, { client: pg.Client; target: Target }>();
  try {
    for (const contents of databases) {
      const target = targets.find(({ app }) => app === contents.app);
      if (!target) continue;
      const client = await connect(target.url);
      opened.set(contents, { client, target });
      await checkTarget(client, target, contents, mayReplace);
    }
    for (const contents of databases) {
      const { client, target } = opened.get(contents) ?? {};
      if (client && target)
        advice.push(...(await rebuild(client, target, contents, archive).catch(explain(archive, target))));
      else for (const _ of contents.tables) await archive.skipPart();
    }
    await archive.verify();
    for (const { client } of opened.values()) await client.query('COMMIT');
    return advice;
  } finally {
    await Promise.all([...opened.values()].map(({ client }) => client.end()));
  }
}

/** Damage may first show as a row that PostgreSQL refuses. */
function explain(archive: ArchiveReader, { app }: Target): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!(error instanceof pg.DatabaseError)) throw error;
    await archive.verify();
    throw new StartError(
      `PostgreSQL refused the backup of ${app}, and nothing was changed: ${error.message}.`,
    );
  };
}
