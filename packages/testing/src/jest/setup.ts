import { fileURLToPath } from 'node:url';
import { type ScratchPostgres, startScratchPostgres } from '@atrium/local-postgres';
import pg from 'pg';

/** The data is thrown away, and nobody guesses the passwords. */
const QUICK_SETTINGS = { full_page_writes: 'off', synchronous_commit: 'off', scram_iterations: 1 };

export const running: { postgres?: ScratchPostgres } = {};

export default async function setup(): Promise<void> {
  // The tests start the same apps many times.
  process.env.NODE_COMPILE_CACHE ??= fileURLToPath(
    new URL('../../node_modules/.cache/compiled', import.meta.url),
  );
  running.postgres = await startScratchPostgres();
  process.env.TEST_POSTGRES_URL = running.postgres.url;

  const server = new pg.Client(running.postgres.url);
  await server.connect();
  for (const [name, value] of Object.entries(QUICK_SETTINGS))
    await server.query(`ALTER SYSTEM SET ${name} = ${value}`);
  await server.query('SELECT pg_reload_conf()');
  // Stores it again with the one iteration.
  await server.query(`SET scram_iterations = 1; ALTER ROLE postgres PASSWORD '${server.password}'`);
  await server.end();
}
