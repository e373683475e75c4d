import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { announceReady, exitOnStartFailure, LOOPBACK, stopOnRequest } from '@atrium/processes';
import pg from 'pg';
import { clearLeftovers, createIfMissing, stopServer } from './data-folder.js';
import { accessTo, programPath } from './programs.js';
import { OPTIONS_VARIABLE, type PostgresOptions, superuserUrl } from './server.js';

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
  clearLeftovers(options.folder);

  const settings = {
    listen_addresses: LOOPBACK,
    port: options.port,
    unix_socket_directories: '',
    max_connections: 200,
    fsync: options.durable ? 'on' : 'off',
    // The detail of an error can quote a whole row, such as a payslip's.
    log_error_verbosity: 'terse',
  };
  const { path, spawnOptions } = accessTo(options.folder);
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const server = spawn(programPath('postgres'), ['-D', path, ...flags], {
    ...spawnOptions,
    stdio: 'inherit',
  });
  server.once('exit', () => process.exit(1));
  process.once('exit', () => server.kill('SIGINT'));
  stopOnRequest(async () => {
    server.removeAllListeners('exit');
    if (process.platform === 'win32') return stopServer(options.folder);
    server.kill('SIGINT');
    await once(server, 'exit');
  });

  while (!(await acceptsConnections(options))) await sleep(30);
  announceReady();
}

keep(JSON.parse(process.env[OPTIONS_VARIABLE] ?? '') as PostgresOptions).catch(exitOnStartFailure);
