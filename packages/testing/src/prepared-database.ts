import { type AppDefinition, createApp, generateKeyPair, type PeerEntry } from '@atrium/service';
import { connected, copyDatabase, ensureTemplates } from './databases.js';

/** A template's outbox holds its events once, for this peer. */
const ANY_PEER = 'any-peer';

/** A database as the app would migrate and fill it with these settings, whose events wait for `peers`. */
export async function preparedDatabase(
  serverUrl: string,
  app: AppDefinition,
  env: NodeJS.ProcessEnv,
  peers: string[],
): Promise<string> {
  const demoStart = env.ATRIUM_EMBEDDED && env.ATRIUM_DEMO_START;
  const templateOf = await ensureTemplates(serverUrl, [app.name, demoStart], async () => ({
    [app.name]: await fill(serverUrl, app, env),
  }));
  const copy = await copyDatabase(serverUrl, app.name, templateOf(app.name));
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

/** The app is never started, or it would run jobs and send events. */
async function fill(serverUrl: string, definition: AppDefinition, env: NodeJS.ProcessEnv): Promise<string> {
  const url = await copyDatabase(serverUrl, definition.name, 'template0');
  const peer: PeerEntry = { events: 'tcp://peer.invalid:1', publicKey: generateKeyPair().publicKey };
  const app = await createApp(definition, {
    ...env,
    ATRIUM_DATABASE_URL: url,
    ATRIUM_SERVERS: JSON.stringify({ [ANY_PEER]: peer }),
    ATRIUM_STOP_DELAY: '0',
    ATRIUM_LOG_LEVEL: 'silent',
  });
  await app.stop();
  return url;
}
