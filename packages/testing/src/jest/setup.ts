import { fileURLToPath } from 'node:url';
import { type ScratchPostgres, startScratchPostgres } from '@atrium/local-postgres';

export const running: { postgres?: ScratchPostgres } = {};

export default async function setup(): Promise<void> {
  // The tests start the same apps many times.
  process.env.NODE_COMPILE_CACHE ??= fileURLToPath(
    new URL('../../node_modules/.cache/compiled', import.meta.url),
  );
  running.postgres = await startScratchPostgres();
  process.env.TEST_POSTGRES_URL = running.postgres.url;
}
