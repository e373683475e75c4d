import { problemSchema } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { type AppSettings, type Broker, natsFailure, probeBroker } from '@atrium/service';
import { z } from 'zod';
import { causeOf } from '../../platform/cause.js';
import type { Finding, Verdict } from './finding.js';

const TIMEOUT_MS = 10_000;
const SETTINGS_READ: Finding = { subject: 'Settings', state: 'ok', detail: 'complete and well-formed' };

const readySchema = z.object({ status: z.literal('ready') });

/** `ifSilent` is what it means that nothing answers. */
async function checkReady(subject: string, url: string, ifSilent: Verdict): Promise<Finding> {
  const { origin } = new URL(url);
  const response = await fetch(`${origin}/readyz`, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => undefined,
  );
  if (!response)
    return { subject, state: ifSilent.state, detail: `nothing answers at ${origin}; ${ifSilent.detail}` };
  const body: unknown = await response.json().catch(() => undefined);
  if (readySchema.safeParse(body).success) return { subject, state: 'ok', detail: `ready at ${origin}` };
  const reason =
    problemSchema.safeParse(body).data?.detail ?? `Its answer (HTTP ${response.status}) is not Atrium's.`;
  return { subject, state: 'FAILED', detail: `${origin} is not ready. ${reason}` };
}

async function checkDatabase(url: string): Promise<Finding> {
  const database = new Database(url);
  try {
    const [row] = await database.client.$queryRaw<
      { version: string }[]
    >`SELECT current_setting('server_version') AS version`;
    return { subject: 'Database', state: 'ok', detail: `PostgreSQL ${row?.version}` };
  } catch (error) {
    const reason = (error instanceof Error && error.message) || causeOf(error);
    return { subject: 'Database', state: 'FAILED', detail: `${reason}; check ATRIUM_DATABASE_URL.` };
  } finally {
    await database.close();
  }
}

async function checkBroker(broker: Broker): Promise<Finding> {
  const where = broker.servers.join(', ');
  try {
    return { subject: 'Broker', state: 'ok', detail: `NATS ${await probeBroker(broker)} at ${where}` };
  } catch (error) {
    const detail = `NATS at ${where} cannot be used (${natsFailure(error)}), so events wait; start it, or check ATRIUM_NATS_URL.`;
    return { subject: 'Broker', state: 'FAILED', detail };
  }
}

export async function checkApps({ databaseUrl, broker, hostUrl, peers }: AppSettings): Promise<Finding[]> {
  const servers = peers.flatMap(({ name, url }) =>
    url
      ? checkReady(`Server ${name}`, url, { state: 'FAILED', detail: 'start it, or check ATRIUM_SERVERS.' })
      : [],
  );
  const host = checkReady('Host', hostUrl, {
    state: 'note',
    detail: 'if it is running, check ATRIUM_PUBLIC_URL.',
  });
  const stores = [checkDatabase(databaseUrl), ...(broker ? [checkBroker(broker)] : [])];
  return [SETTINGS_READ, ...(await Promise.all([...stores, host, ...servers]))];
}

/** The embedded host is ready only once its database and every department are, and names any that is not. */
export async function checkEmbeddedStack(url: string): Promise<Finding[]> {
  const ifSilent = { state: 'note', detail: 'start Atrium to have these checked.' } as const;
  return [SETTINGS_READ, await checkReady('Database, servers', url, ifSilent)];
}
