import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from '@atrium/processes';
import { stopServer } from './data-folder.js';
import { isAlive, readLockFile } from './lock-file.js';
import { accessTo, programPath } from './programs.js';
import type { PostgresOptions } from './server.js';

export interface Server {
  ended: Promise<unknown>;
  /** Asks for a fast, clean stop. It does nothing once the server has ended. */
  stop(): void;
}

const WATCH_EVERY_MS = 200;
/** Recovery from a crash may take long. */
const START_SECONDS = 3600;

function flagsFor({ port, durable }: PostgresOptions): string[] {
  const settings = {
    listen_addresses: LOOPBACK,
    port,
    unix_socket_directories: '',
    max_connections: 200,
    fsync: durable ? 'on' : 'off',
    // The detail of an error can quote a whole row, such as a payslip's.
    log_error_verbosity: 'terse',
  };
  return Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
}

function startAsChild(options: PostgresOptions): Server {
  const { path, spawnOptions } = accessTo(options.folder);
  const server = spawn(programPath('postgres'), ['-D', path, ...flagsFor(options)], {
    ...spawnOptions,
    stdio: 'inherit',
  });
  return { ended: once(server, 'exit'), stop: () => server.kill('SIGINT') };
}

/** The server is then no child of this process, so the id that it has just recorded is watched. */
function startThroughPgCtl(options: PostgresOptions): Server {
  const { folder } = options;
  const { path, spawnOptions } = accessTo(folder);
  const flags = [
    `--pgdata=${path}`,
    `--timeout=${START_SECONDS}`,
    `--options=${flagsFor(options).join(' ')}`,
  ];
  spawnSync(programPath('pg_ctl'), ['start', ...flags], { ...spawnOptions, stdio: 'inherit' });
  const pid = readLockFile(folder)?.pid;
  let isRunning = pid !== undefined;
  const watch = async (): Promise<void> => {
    while (pid && readLockFile(folder)?.pid === pid && isAlive(pid)) await sleep(WATCH_EVERY_MS);
    isRunning = false;
  };
  return { ended: watch(), stop: () => isRunning && stopServer(folder) };
}

export function startServer(options: PostgresOptions): Server {
  const { throughPgCtl = process.platform === 'win32' } = options;
  return throughPgCtl ? startThroughPgCtl(options) : startAsChild(options);
}
