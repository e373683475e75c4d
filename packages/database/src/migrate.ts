import { connect } from './connect.js';
import {
  apply,
  isSame,
  type MigrationSet,
  readHistory,
  readMigrations,
  requireKnown,
  SCHEMA_LOCK,
} from './history.js';

export type { MigrationSet } from './history.js';

/** Started with this argument, an app prints its migration sets as JSON and ends. */
export const LIST_MIGRATIONS = '--list-migrations';

/**
 * Applies what is missing, records it as Prisma would, and returns its names. Prisma's own command downloads an
 * engine, which a closed network forbids. Replicas may call this at once: they take turns.
 */
export async function migrate(url: string, sets: MigrationSet[]): Promise<string[]> {
  const known = await readMigrations(sets);
  const client = await connect(url);
  try {
    await client.query(`SELECT pg_advisory_lock(${SCHEMA_LOCK})`);
    const history = await readHistory(client);
    const applied = history.filter(({ schema }) => sets.some((set) => set.schema === schema));
    requireKnown('The database', applied, known);

    const missing = known.filter((migration) => !applied.some((other) => isSame(migration, other)));
    for (const migration of missing) {
      await client.query('BEGIN');
      await apply(client, migration);
      await client.query('COMMIT');
    }
    return missing.map(({ name }) => name);
  } finally {
    await client.end();
  }
}
