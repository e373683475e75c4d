import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { StartError } from '@atrium/processes';
import pg from 'pg';

/** A folder of Prisma migrations, and the PostgreSQL schema that holds their tables and their history. */
export interface MigrationSet {
  schema: string;
  folder: URL;
}

interface Migration {
  name: string;
  script: string;
  checksum: string;
}

async function readMigrations(folder: URL): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.toSorted().map(async (name) => {
      const script = await readFile(new URL(`${name}/migration.sql`, folder), 'utf8');
      return { name, script, checksum: createHash('sha256').update(script).digest('hex') };
    }),
  );
}

async function applySet(client: pg.Client, { schema, folder }: MigrationSet): Promise<void> {
  const history = `${pg.escapeIdentifier(schema)}._prisma_migrations`;
  await client.query(`
    CREATE SCHEMA IF NOT EXISTS ${pg.escapeIdentifier(schema)};
    CREATE TABLE IF NOT EXISTS ${history} (
      id varchar(36) PRIMARY KEY,
      checksum varchar(64) NOT NULL,
      finished_at timestamptz,
      migration_name varchar(255) NOT NULL,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(),
      applied_steps_count integer NOT NULL DEFAULT 0
    )`);
  const migrations = await readMigrations(folder);
  const { rows: applied } = await client.query<Omit<Migration, 'script'>>(
    `SELECT migration_name AS name, checksum FROM ${history} WHERE finished_at IS NOT NULL`,
  );

  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new StartError(`The database is from a newer Atrium: it has the migration ${name}.`);
    if (known.checksum !== checksum)
      throw new StartError(`The migration ${name} was edited after it was applied.`);
  }

  for (const migration of migrations.filter(({ name }) => !applied.some((row) => row.name === name))) {
    await client.query('BEGIN');
    await client.query(migration.script);
    await client.query(
      `INSERT INTO ${history} (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), migration.checksum, migration.name],
    );
    await client.query('COMMIT');
  }
}

/**
 * Applies what is missing and records it as Prisma would. Prisma's own command downloads an engine, which a
 * closed network forbids. Replicas may call this at once: they take turns.
 */
export async function migrate(url: string, sets: MigrationSet[]): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  client.on('error', () => undefined);
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartError(
      `The database at ${new URL(url).host} cannot be opened: ${error.message || error.code}.`,
    );
  });
  try {
    await client.query(`SELECT pg_advisory_lock(hashtext('atrium.migrate'))`);
    for (const set of sets) await applySet(client, set);
  } finally {
    await client.end();
  }
}
