import { createHash } from 'node:crypto';
import { ensureDatabase } from '@atrium/local-postgres';
import { Child, type ChildSpec, NODE_FLAGS } from '@atrium/processes';
import { generateKeyPair, type PeerEntry } from '@atrium/service/settings';
import pg from 'pg';

/** The apps whose history takes longer to write than a process takes to start. */
const SLOW_TO_FILL = ['hr', 'facilities', 'expenses'];
const FILL_ONLY = `--import=${new URL('fill-only.js', import.meta.url).href}`;
/** A template's outbox holds its events once, for this peer. */
const ANY_PEER = 'any-peer';

/**
 * If this app is about to fill an empty database with the demo company, gives it a copy of that work instead. The
 * first to need an app's demo at some instant fills the template, and other workers wait for it.
 */
export async function copyDemoTemplate(serverUrl: string, app: ChildSpec): Promise<void> {
  const { ATRIUM_EMBEDDED, ATRIUM_DATABASE_URL = '', ATRIUM_SERVERS = '{}' } = app.env;
  if (ATRIUM_EMBEDDED !== 'demo' || !SLOW_TO_FILL.includes(app.name)) return;
  if (!(await connected(ATRIUM_DATABASE_URL, isEmpty))) return;

  const { username: name, password } = new URL(ATRIUM_DATABASE_URL);
  const template = await ensureTemplate(serverUrl, app);
  await connected(serverUrl, async (server) => {
    await server.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await server.query(`CREATE DATABASE ${name} TEMPLATE ${template} OWNER ${name}`);
  });
  await ensureDatabase(serverUrl, name, password);

  const peers = Object.entries(JSON.parse(ATRIUM_SERVERS) as Record<string, PeerEntry>)
    .filter(([peer, { events }]) => peer !== app.name && events)
    .map(([peer]) => peer);
  await connected(new URL(`/${name}`, serverUrl).href, async (copy) => {
    await copy.query(`REASSIGN OWNED BY ${template} TO ${name}`);
    await copy.query(
      `WITH waiting AS (DELETE FROM events.outbox RETURNING position, envelope)
       INSERT INTO events.outbox (consumer, envelope)
       SELECT peer, envelope FROM waiting, unnest($1::text[]) AS peer ORDER BY position`,
      [peers],
    );
  });
}

/** Returns the name of the template, and of the login that owns its tables. */
async function ensureTemplate(serverUrl: string, app: ChildSpec): Promise<string> {
  const key = createHash('sha256').update(`${app.script} ${app.env.ATRIUM_DEMO_START}`).digest('hex');
  const name = `template_${app.name}_${key.slice(0, 16)}`;
  await connected(serverUrl, async (server) => {
    await server.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
    const ready = await server.query('SELECT FROM pg_database WHERE datname = $1 AND datistemplate', [name]);
    if (ready.rows.length > 0) return;

    await fill(app, await ensureDatabase(serverUrl, name, key));
    // Or `REASSIGN OWNED` would hand the template itself to the first company.
    await server.query(`ALTER DATABASE ${name} OWNER TO CURRENT_USER`);
    await server.query(`ALTER DATABASE ${name} IS_TEMPLATE true ALLOW_CONNECTIONS false`);
  });
  return name;
}

async function fill(app: ChildSpec, databaseUrl: string): Promise<void> {
  const peer: PeerEntry = { events: 'tcp://peer.invalid:1', publicKey: generateKeyPair().publicKey };
  const env = {
    ...app.env,
    ATRIUM_DATABASE_URL: databaseUrl,
    ATRIUM_SERVERS: JSON.stringify({ [ANY_PEER]: peer }),
  };
  const child = new Child({ ...app, env, nodeFlags: [...NODE_FLAGS, FILL_ONLY] });
  await child.ready;
  child.signal('SIGKILL');
  await child.exited;
}

async function isEmpty(database: pg.Client): Promise<boolean> {
  const { rows } = await database.query('SELECT FROM pg_stat_user_tables LIMIT 1');
  return rows.length === 0;
}

async function connected<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}
