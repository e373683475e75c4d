import { type ScratchPostgres, startScratchPostgres } from '@atrium/local-postgres';

export const running: { postgres?: ScratchPostgres } = {};

export default async function setup(): Promise<void> {
  running.postgres = await startScratchPostgres();
  process.env.TEST_POSTGRES_URL = running.postgres.url;
}
