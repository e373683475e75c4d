import { mkdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { startScratchPostgres } from '@atrium/local-postgres';
import { appsWithSchemas, migrationsFolder } from './folders.js';
import { generateClient } from './generate.js';

const USAGE = 'Usage: npm run schema -- check | migration <app> <name_in_snake_case> | generate <app>';

/** For each app, the SQL that would take its migrations to its schema. Empty where they agree. */
async function differences(apps: string[]): Promise<Map<string, string>> {
  const { missingSql } = await import('./diff.js');
  const postgres = await startScratchPostgres();
  try {
    const found = new Map<string, string>();
    for (const app of apps) found.set(app, await missingSql(postgres.url, app));
    return found;
  } finally {
    await postgres.stop();
  }
}

async function check(): Promise<void> {
  for (const [app, sql] of await differences(await appsWithSchemas())) {
    console.log(sql ? `${app}: the schema has changes that no migration makes:\n${sql}` : `${app}: no drift`);
    if (sql) process.exitCode = 1;
  }
}

async function writeMigration(app: string, name: string): Promise<void> {
  await mkdir(migrationsFolder(app), { recursive: true });
  const sql = (await differences([app])).get(app);
  if (!sql) return console.log(`${app}: the migrations already match the schema`);
  const stamp = new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14);
  const folder = new URL(`${stamp}_${name}/`, migrationsFolder(app));
  await mkdir(folder);
  await writeFile(new URL('migration.sql', folder), `${sql}\n`);
  await writeFile(new URL('migration_lock.toml', migrationsFolder(app)), 'provider = "postgresql"\n');
  console.log(`Wrote ${fileURLToPath(folder)}migration.sql`);
}

const [command, app = '', name = ''] = process.argv.slice(2);
const isApp = (await appsWithSchemas()).includes(app);

if (command === 'check') await check();
else if (command === 'generate' && isApp) generateClient(app);
else if (command === 'migration' && isApp && /^\w+$/.test(name)) await writeMigration(app, name);
else {
  console.error(USAGE);
  process.exitCode = 2;
}
