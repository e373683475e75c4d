import { setTimeout as sleep } from 'node:timers/promises';
import { announceReady, exitOnStartFailure, stopOnRequest } from '@atrium/processes';
import pg from 'pg';
import { createIfMissing } from './data-folder.js';
import { clearLeftovers } from './leftovers.js';
import { OPTIONS_VARIABLE, type PostgresOptions, superuserUrl } from './server.js';
import { startServer } from './start-server.js';

async function acceptsConnections(options: PostgresOptions): Promise<boolean> {
  const client = new pg.Client(superuserUrl(options));
  try {
    await client.connect();
    await client.end();
    return true;
  } catch (error) {
    const isWrongPassword = error instanceof pg.DatabaseError && error.code === '28P01';
    if (isWrongPassword) throw error;
    return false;
  }
}

async function keep(options: PostgresOptions): Promise<void> {
  createIfMissing(options);
  await clearLeftovers(options);

  const server = startServer(options);
  let isStopping = false;
  void server.ended.then(() => isStopping || process.exit(1));
  process.once('exit', () => server.stop());
  stopOnRequest(() => {
    isStopping = true;
    server.stop();
    return server.ended;
  });

  while (!(await acceptsConnections(options))) await sleep(30);
  announceReady();
}

keep(JSON.parse(process.env[OPTIONS_VARIABLE] ?? '') as PostgresOptions).catch(exitOnStartFailure);
