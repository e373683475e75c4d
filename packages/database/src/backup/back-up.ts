import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { StartError } from '@atrium/processes';
import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { connect } from '../connect.js';
import { type MigrationSet, readHistory, readMigrations, SCHEMA_LOCK } from '../history.js';
import { framed, SIGNATURE } from './archive.js';
import { keptOf, type LeftOut, readLeftOut } from './left-out.js';
import type { Contents, Manifest } from './manifest.js';
import { COPY_SETTINGS, quoted, readTables, requireOwnDatabase } from './tables.js';

export interface Source {
  app: string;
  url: string;
  /** They tell its database from another app's, and say what to leave out. */
  sets?: MigrationSet[];
}

interface Snapshot {
  client: pg.Client;
  contents: Contents;
  leftOut: LeftOut;
}

/** From here on the connection sees one moment, while the app goes on working. */
async function freeze(client: pg.Client): Promise<string> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const { rows } = await client.query<{ now: Date }>('SELECT now()');
  return rows[0]?.now.toISOString() ?? '';
}

async function describe(
  client: pg.Client,
  { app, sets }: Source,
  takenAt: string,
): Promise<Contents | undefined> {
  const migrations = await readHistory(client);
  if (migrations.length === 0) return undefined;
  if (sets) requireOwnDatabase(app, migrations, await readMigrations(sets));

  const schemas = [...new Set(migrations.map(({ schema }) => schema))];
  const tables = await readTables(client, schemas);
  // These locks hold off a migration, and unlike the schema's lock they let a replica start.
  await client.query(`LOCK ${tables.map(quoted).join(', ')} IN ACCESS SHARE MODE`);
  await client.query(`SELECT pg_advisory_unlock_shared(${SCHEMA_LOCK})`);
  const { rows: sequences } = await client.query<Contents['sequences'][number]>(
    `SELECT schemaname AS schema, sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = ANY($1) AND last_value IS NOT NULL`,
    [schemas],
  );
  return { app, takenAt, migrations, tables, sequences };
}

async function* archive(manifest: Manifest, snapshots: Snapshot[]): AsyncGenerator<Buffer> {
  yield SIGNATURE;
  yield* framed([Buffer.from(JSON.stringify(manifest))]);
  for (const { client, contents, leftOut } of snapshots) {
    for (const table of contents.tables)
      yield* framed(client.query(copyTo(`COPY (${keptOf(table, leftOut)}) TO STDOUT`)));
  }
}

/** Writes the databases as one archive. Their moments are milliseconds apart, in the order given. Empty ones are left out. */
export async function backUp(
  sources: Source[],
  notes: Manifest['notes'],
  output: Writable,
): Promise<Manifest> {
  const opened: { source: Source; client: pg.Client; takenAt?: string }[] = [];
  try {
    for (const source of sources) {
      const client = await connect(source.url);
      opened.push({ source, client });
      await client.query(`${COPY_SETTINGS}; SELECT pg_advisory_lock_shared(${SCHEMA_LOCK})`);
    }
    for (const each of opened) each.takenAt = await freeze(each.client);

    const snapshots: Snapshot[] = [];
    for (const { source, client, takenAt = '' } of opened) {
      const contents = await describe(client, source, takenAt);
      if (contents) snapshots.push({ client, contents, leftOut: await readLeftOut(source.sets ?? []) });
    }
    if (snapshots.length === 0) throw new StartError('There is nothing to back up: no app has started here.');
    const manifest = { notes, databases: snapshots.map(({ contents }) => contents) };
    await pipeline(archive(manifest, snapshots), createGzip(), output);
    return manifest;
  } finally {
    await Promise.all(opened.map(({ client }) => client.end()));
  }
}
