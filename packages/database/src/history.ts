import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { StartError } from '@atrium/processes';
import pg from 'pg';

/** A folder of Prisma migrations, and the PostgreSQL schema that holds their tables and their history. */
export interface MigrationSet {
  schema: string;
  folder: URL;
}

export interface Applied {
  schema: string;
  name: string;
  checksum: string;
}

export interface Migration extends Applied {
  script: string;
}

export const HISTORY = '_prisma_migrations';
/** Held by whoever changes a schema, or needs it to stand still. */
export const SCHEMA_LOCK = `hashtext('atrium.migrate')`;

const historyOf = (schema: string): string => `${pg.escapeIdentifier(schema)}.${HISTORY}`;

export const isSame = (one: Applied, other: Applied): boolean =>
  one.schema === other.schema && one.name === other.name;

async function readSet({ schema, folder }: MigrationSet): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.toSorted().map(async (name) => {
      const script = await readFile(new URL(`${name}/migration.sql`, folder), 'utf8');
      return { schema, name, script, checksum: createHash('sha256').update(script).digest('hex') };
    }),
  );
}

export async function readMigrations(sets: MigrationSet[]): Promise<Migration[]> {
  return (await Promise.all(sets.map(readSet))).flat();
}

/** Of every schema that has a history, each in order. */
export async function readHistory(client: pg.Client): Promise<Applied[]> {
  const { rows: schemas } = await client.query<{ schema: string }>(
    `SELECT schemaname AS schema FROM pg_tables
     WHERE tablename = $1 AND has_schema_privilege(schemaname, 'USAGE') ORDER BY 1`,
    [HISTORY],
  );
  const applied: Applied[] = [];
  for (const { schema } of schemas) {
    const { rows } = await client.query<Applied>(
      `SELECT $1::text AS schema, migration_name AS name, checksum FROM ${historyOf(schema)}
       WHERE finished_at IS NOT NULL ORDER BY 2`,
      [schema],
    );
    applied.push(...rows);
  }
  return applied;
}

/** `holder` begins the sentence, as in "The database". */
export function requireKnown(holder: string, applied: Applied[], known: Migration[]): void {
  for (const migration of applied) {
    const { name, checksum } = migration;
    const match = known.find((other) => isSame(migration, other));
    if (!match)
      throw new StartError(
        `${holder} is from a newer Atrium, or another app's: it has the migration ${name}.`,
      );
    if (match.checksum !== checksum)
      throw new StartError(`The migration ${name} was edited after it was applied.`);
  }
}

/** Call it in a transaction. */
export async function apply(client: pg.Client, { schema, name, checksum, script }: Migration): Promise<void> {
  await client.query(`
    CREATE SCHEMA IF NOT EXISTS ${pg.escapeIdentifier(schema)};
    CREATE TABLE IF NOT EXISTS ${historyOf(schema)} (
      id varchar(36) PRIMARY KEY,
      checksum varchar(64) NOT NULL,
      finished_at timestamptz,
      migration_name varchar(255) NOT NULL,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(),
      applied_steps_count integer NOT NULL DEFAULT 0
    )`);
  await client.query(script);
  await client.query(
    `INSERT INTO ${historyOf(schema)} (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), checksum, name],
  );
}
