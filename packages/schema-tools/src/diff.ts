import { randomBytes } from 'node:crypto';
import { migrate } from '@atrium/database';
import { ensureDatabase } from '@atrium/local-postgres';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';
import { CatalogAdapter } from './catalog-adapter.js';
import { migrationsFolder, schemaFiles } from './folders.js';

// The engine reports a panic through this global, and without it hides the cause.
Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });

/** Replays an app's migrations into a new database, and returns the SQL that its schema still needs. */
export async function missingSql(serverUrl: string, app: string): Promise<string> {
  const url = await ensureDatabase(serverUrl, app, randomBytes(16).toString('hex'));
  await migrate(url, [{ schema: 'public', folder: migrationsFolder(app) }]);

  const files = await schemaFiles(app);
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  try {
    const engine = await SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new CatalogAdapter(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? '' : (stdout ?? '').trim();
  } finally {
    await pool.end();
  }
}
