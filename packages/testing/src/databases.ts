import { hash, randomBytes } from 'node:crypto';
import { ensureDatabase } from '@atrium/local-postgres';
import pg from 'pg';

/** The login that owns the templates and their copies. It is no superuser, as in production. */
const OWNER = 'tests';

const ownersPassword = (serverUrl: string): string => hash('sha256', serverUrl);

export async function createOwner(serverUrl: string): Promise<void> {
  await ensureDatabase(serverUrl, OWNER, ownersPassword(serverUrl));
}

export async function connected<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** A database without tables. Returns its address. */
export function newDatabase(serverUrl: string, app: string): Promise<string> {
  const secret = randomBytes(8).toString('hex');
  return ensureDatabase(serverUrl, `${app}_${secret}`, secret);
}

export async function dropDatabase(serverUrl: string, databaseUrl: string): Promise<void> {
  await connected(serverUrl, (server) =>
    server.query(`DROP DATABASE IF EXISTS ${idOf(databaseUrl)} WITH (FORCE)`),
  );
}

/** Returns the copy's address. */
export async function copyDatabase(serverUrl: string, app: string, template: string): Promise<string> {
  const name = `${app}_${randomBytes(8).toString('hex')}`;
  const [copy, original] = [name, template].map(pg.escapeIdentifier);
  await connected(serverUrl, (server) =>
    server.query(`CREATE DATABASE ${copy} TEMPLATE ${original} OWNER ${OWNER} STRATEGY FILE_COPY`),
  );
  return Object.assign(new URL(name, serverUrl), { username: OWNER, password: ownersPassword(serverUrl) })
    .href;
}

/**
 * Makes sure of a template for each app, and returns how to name one. The first worker to ask for a key calls `fill`,
 * whose databases become the templates, and the others wait for it.
 */
export async function ensureTemplates(
  serverUrl: string,
  key: unknown[],
  fill: () => Promise<Record<string, string>>,
): Promise<(app: string) => string> {
  const prefix = `template_${hash('sha256', JSON.stringify(key)).slice(0, 16)}_`;
  await connected(serverUrl, async (server) => {
    await server.query('SELECT pg_advisory_lock(hashtext($1))', [prefix]);
    const made = await server.query('SELECT FROM pg_database WHERE starts_with(datname, $1)', [prefix]);
    if (made.rows.length > 0) return;
    for (const [app, url] of Object.entries(await fill()))
      await server.query(`ALTER DATABASE ${idOf(url)} RENAME TO ${pg.escapeIdentifier(prefix + app)}`);
  });
  return (app) => prefix + app;
}

function idOf(databaseUrl: string): string {
  return pg.escapeIdentifier(new URL(databaseUrl).pathname.slice(1));
}
