import { fileURLToPath } from 'node:url';
import { type ScratchPostgres, startScratchPostgres } from '@atrium/local-postgres';
import { connected, createOwner } from '../databases.js';

/** The data is thrown away, and nobody guesses the passwords. */
const QUICK_SETTINGS = { full_page_writes: 'off', synchronous_commit: 'off', scram_iterations: 1 };

export const running: { postgres?: ScratchPostgres } = {};

export default async function setup(): Promise<void> {
  // The tests start the same apps many times.
  process.env.NODE_COMPILE_CACHE ??= fileURLToPath(
    new URL('../../node_modules/.cache/compiled', import.meta.url),
  );
  running.postgres = await startScratchPostgres();
  const { url } = running.postgres;
  process.env.TEST_POSTGRES_URL = url;

  await connected(url, async (server) => {
    for (const [name, value] of Object.entries(QUICK_SETTINGS))
      await server.query(`ALTER SYSTEM SET ${name} = ${value}`);
    await server.query('SELECT pg_reload_conf()');
    // A stored password keeps its number of iterations until it is set again.
    await server.query(`SET scram_iterations = 1; ALTER ROLE postgres PASSWORD '${server.password}'`);
  });
  await createOwner(url);
}
