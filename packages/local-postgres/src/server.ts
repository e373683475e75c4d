import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child, type ChildSpec, freePort, LOOPBACK, systemEnv } from '@atrium/processes';
import pg from 'pg';

export interface PostgresOptions {
  folder: string;
  port: number;
  password: string;
  /** Without it a crash of the machine may lose data, which suits only scratch servers. */
  durable: boolean;
  /** The default on Windows, where only `pg_ctl` can give up an administrator's rights, as PostgreSQL demands. */
  throughPgCtl?: boolean;
}

export const OPTIONS_VARIABLE = 'ATRIUM_POSTGRES_OPTIONS';

/** The process that creates the folder if need be, runs the server, and stops it when its parent goes. */
export function postgresProcess(options: PostgresOptions, logFile: string): ChildSpec {
  return {
    name: 'PostgreSQL',
    script: fileURLToPath(new URL('keeper.js', import.meta.url)),
    env: { ...systemEnv(), [OPTIONS_VARIABLE]: JSON.stringify(options) },
    logFile,
  };
}

export function superuserUrl({ port, password }: Pick<PostgresOptions, 'port' | 'password'>): string {
  return `postgresql://postgres:${password}@${LOOPBACK}:${port}/postgres`;
}

/** Makes sure of a database that only its own login, of the same name, can open. Returns its URL. */
export async function ensureDatabase(serverUrl: string, name: string, password: string): Promise<string> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  try {
    const id = pg.escapeIdentifier(name);
    const exists = async (query: string): Promise<boolean> =>
      (await client.query(query, [name])).rows.length > 0;
    if (!(await exists('SELECT FROM pg_roles WHERE rolname = $1'))) {
      await client.query(`CREATE ROLE ${id} LOGIN PASSWORD ${pg.escapeLiteral(password)}`);
    }
    if (!(await exists('SELECT FROM pg_database WHERE datname = $1'))) {
      await client.query(`CREATE DATABASE ${id} OWNER ${id}`);
    }
    await client.query(`REVOKE ALL ON DATABASE ${id} FROM PUBLIC`);
  } finally {
    await client.end();
  }
  return Object.assign(new URL(serverUrl), { username: name, password, pathname: `/${name}` }).href;
}

export interface ScratchPostgres {
  url: string;
  stop(): Promise<void>;
}

/** A server whose data is thrown away, for tests and schema checks. */
export async function startScratchPostgres(): Promise<ScratchPostgres> {
  const root = await mkdtemp(join(tmpdir(), 'atrium-scratch-'));
  const options = {
    folder: join(root, 'postgres'),
    port: await freePort(),
    password: randomBytes(16).toString('hex'),
    durable: false,
  };
  const keeper = new Child(postgresProcess(options, join(root, 'postgres.log')));
  await keeper.ready;
  return {
    url: superuserUrl(options),
    async stop() {
      await keeper.stop();
      await rm(root, { recursive: true, force: true });
    },
  };
}
