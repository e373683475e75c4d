import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '@atrium/processes';
import { accessTo, handToServer, programPath, temporaryFolder } from './programs.js';
import type { PostgresOptions } from './server.js';

/** The folder is made under another name and then renamed, so an interrupted start leaves no half of one. */
export function createIfMissing({ folder, password, durable }: PostgresOptions): void {
  if (existsSync(folder)) return handToServer(folder);

  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true, mode: 0o700 });
  const secrets = temporaryFolder('atrium-initdb-');
  writeFileSync(join(secrets, 'password'), password, { mode: 0o600 });
  handToServer(draft);
  handToServer(secrets);

  const { path, spawnOptions } = accessTo(draft);
  const flags = [
    `--pgdata=${path}`,
    `--pwfile=${join(secrets, 'password')}`,
    '--username=postgres',
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale-provider=builtin',
    '--builtin-locale=C.UTF-8',
    ...(durable ? [] : ['--no-sync']),
  ];
  const result = spawnSync(programPath('initdb'), flags, { ...spawnOptions, encoding: 'utf8' });
  rmSync(secrets, { recursive: true });
  if (result.status !== 0) {
    const cause = result.error?.message ?? result.stderr.trim().split('\n')[0];
    throw new StartError(`PostgreSQL could not set up ${folder}: ${cause}`);
  }
  renameSync(draft, folder);
}

/** Asks for a fast, clean stop, and waits for it. The recorded id must be known to be this folder's server's. */
export function stopServer(folder: string): void {
  const { path, spawnOptions } = accessTo(folder);
  spawnSync(programPath('pg_ctl'), ['stop', '--mode=fast', '--timeout=20', `--pgdata=${path}`], spawnOptions);
}
