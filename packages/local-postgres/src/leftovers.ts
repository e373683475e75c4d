import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { stopServer } from './data-folder.js';
import { isAlive, lockFileOf, readLockFile } from './lock-file.js';
import { type PostgresOptions, superuserUrl } from './server.js';

const ANSWER_MS = 5000;
const SETTLE_MS = 30_000;
/** The server is starting, recovering or stopping. */
const CANNOT_CONNECT_NOW = '57P03';

/** Only the folder's own server sees a file that was put there just now. That of a folder it was copied from does not. */
async function whoServes({
  folder,
  port,
  password,
}: PostgresOptions): Promise<'ours' | 'unsettled' | 'other'> {
  const marker = `marker-${randomUUID()}`;
  const client = new pg.Client({
    connectionString: superuserUrl({ port, password }),
    connectionTimeoutMillis: ANSWER_MS,
    query_timeout: ANSWER_MS,
  }).on('error', () => undefined);
  // The folder's server never asks for the password itself, and whatever has its port now must not get it.
  for (const request of ['authenticationCleartextPassword', 'authenticationMD5Password'])
    client.connection.on(request, () => client.connection.stream.destroy());
  writeFileSync(join(folder, marker), '');
  try {
    await client.connect();
    await client.query('SELECT pg_stat_file($1)', [marker]);
    return 'ours';
  } catch (error) {
    return error instanceof pg.DatabaseError && error.code === CANNOT_CONNECT_NOW ? 'unsettled' : 'other';
  } finally {
    rmSync(join(folder, marker));
    await client.end();
  }
}

/**
 * Stops a server that a killed start left running, or else removes its lock file. After a reboot, or in a copied folder,
 * the recorded id may be anyone's. PostgreSQL's shared memory still keeps a second server off a folder that is in use.
 */
export async function clearLeftovers(options: PostgresOptions): Promise<void> {
  const { folder } = options;
  const deadline = performance.now() + SETTLE_MS;
  while (existsSync(lockFileOf(folder))) {
    const recorded = readLockFile(folder);
    const server =
      recorded && isAlive(recorded.pid) ? await whoServes({ ...options, port: recorded.port }) : 'other';
    if (server === 'ours') return stopServer(folder);
    if (server === 'unsettled' && performance.now() < deadline) await sleep(100);
    else rmSync(lockFileOf(folder), { force: true });
  }
}
