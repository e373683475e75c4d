import { hash, randomBytes } from 'node:crypto';
import { ensureDatabase } from '@atrium/local-postgres';
import { type AppDefinition, createApp, generateKeyPair, type PeerEntry } from '@atrium/service';
import pg from 'pg';

/** A template's outbox holds its events once, for this peer. */
const ANY_PEER = 'any-peer';

/** The address of each template that this process has made or found. */
const templates = new Map<string, Promise<string>>();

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

/**
 * A database as the app would migrate and fill it with these settings, whose events wait for `peers`. It is a copy of
 * a template: the first to need one fills it, and other workers wait. Returns its address.
 */
export async function preparedDatabase(
  serverUrl: string,
  app: AppDefinition,
  env: NodeJS.ProcessEnv,
  peers: string[],
): Promise<string> {
  const demoStart = env.ATRIUM_EMBEDDED && env.ATRIUM_DEMO_START;
  const name = `template_${app.name}_${hash('sha256', demoStart ?? '').slice(0, 16)}`;
  const found = templates.get(name) ?? ensureTemplate(serverUrl, name, app, env);
  templates.set(name, found);

  const template = await found;
  const copy = new URL(`/${app.name}_${randomBytes(8).toString('hex')}`, template).href;
  await connected(serverUrl, (server) =>
    server.query(
      `CREATE DATABASE ${idOf(copy)} TEMPLATE ${idOf(template)} OWNER ${idOf(template)} STRATEGY FILE_COPY`,
    ),
  );
  await connected(copy, (database) =>
    database.query(
      `WITH waiting AS (DELETE FROM events.outbox RETURNING position, envelope)
       INSERT INTO events.outbox (consumer, envelope)
       SELECT peer, envelope FROM waiting, unnest($1::text[]) AS peer ORDER BY position`,
      [peers],
    ),
  );
  return copy;
}

/** Its login has the same name, and owns the copies too. */
function ensureTemplate(
  serverUrl: string,
  name: string,
  app: AppDefinition,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  return connected(serverUrl, async (server) => {
    await server.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
    const url = await ensureDatabase(serverUrl, name, hash('sha256', serverUrl + name));
    const ready = await server.query('SELECT FROM pg_database WHERE datname = $1 AND datistemplate', [name]);
    if (ready.rows.length > 0) return url;

    const peer: PeerEntry = { events: 'tcp://peer.invalid:1', publicKey: generateKeyPair().publicKey };
    const settings = {
      ATRIUM_DATABASE_URL: url,
      ATRIUM_SERVERS: JSON.stringify({ [ANY_PEER]: peer }),
      ATRIUM_STOP_DELAY: '0',
      ATRIUM_LOG_LEVEL: 'silent',
    };
    // It is never started, or it would run jobs, send events and store what depends on one company's keys.
    await (await createApp(app, { ...env, ...settings })).stop();
    await server.query(`ALTER DATABASE ${idOf(url)} IS_TEMPLATE true ALLOW_CONNECTIONS false`);
    return url;
  });
}

function idOf(databaseUrl: string): string {
  return pg.escapeIdentifier(new URL(databaseUrl).pathname.slice(1));
}
