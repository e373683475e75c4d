import { freePort, LOOPBACK, systemEnv } from '@atrium/processes';
import { HOST, type PeerEntry, TelemetrySettings } from '@atrium/service/settings';
import type { Marker, Secrets } from './data-folder.js';
import type { StackSettings } from './stack-settings.js';

export interface WiredApp {
  name: string;
  /** All that it needs but its database's address. */
  env: NodeJS.ProcessEnv;
}

const FOR_EVERY_APP = /^(OTEL_|ATRIUM_KEEP_|ATRIUM_QUOTA_|ATRIUM_DISK_)/;

/** Those for every app, and the variables that begin with a department's name, such as `HELPDESK_API_URL`. */
function ownSettings(name: string): NodeJS.ProcessEnv {
  const prefix = `${name.toUpperCase().replaceAll('-', '_')}_`;
  return Object.fromEntries(
    Object.entries(process.env).filter(([key]) => key.startsWith(prefix) || FOR_EVERY_APP.test(key)),
  );
}

/** Gives each app its ports, keys and peers, as an operator would for `atrium serve`. */
export async function wireApps(
  names: string[],
  settings: StackSettings,
  secrets: Secrets,
  { demoStart }: Marker,
  clockOffsetMs: number,
): Promise<WiredApp[]> {
  const ports = new Map<string, number>();
  const servers: Record<string, PeerEntry> = {};
  for (const name of names) {
    const isHost = name === HOST;
    const port = isHost ? settings.port : await freePort(settings.port);
    ports.set(name, port);
    servers[name] = {
      url: isHost ? undefined : `http://${LOOPBACK}:${port}/mcp`,
      events: `tcp://${isHost ? settings.hostAddress : LOOPBACK}:${await freePort(settings.port)}`,
      publicKey: secrets.of(name).publicKey,
    };
  }

  const shared = {
    ATRIUM_EMBEDDED: settings.kind,
    ATRIUM_PUBLIC_URL: settings.publicUrl,
    ATRIUM_HOST_URL: `http://${settings.hostAddress}:${settings.port}`,
    ATRIUM_SERVERS: JSON.stringify(servers),
    ATRIUM_EVENTS_PORT: undefined,
    ATRIUM_NATS_URL: undefined,
    ATRIUM_DISK_PATH: settings.dataDir,
    ATRIUM_LOG_LEVEL: settings.logLevel,
    ATRIUM_DEMO_START: demoStart,
    ATRIUM_CLOCK_OFFSET_MS: String(clockOffsetMs),
  };
  // The host has the port that is given, and the departments those after it.
  const { metricsPort, metricsBind = LOOPBACK } = new TelemetrySettings(process.env);
  const scraped = [HOST, ...names.filter((name) => name !== HOST)];
  return names.map((name) => ({
    name,
    env: {
      // Only the host talks to the outside, so only it sees the model's keys.
      ...(name === HOST
        ? { ...process.env, ATRIUM_BIND: settings.bind }
        : { ...ownSettings(name), ...systemEnv() }),
      ...shared,
      ATRIUM_PORT: String(ports.get(name)),
      ATRIUM_METRICS_PORT: metricsPort ? String(metricsPort + scraped.indexOf(name)) : undefined,
      ATRIUM_METRICS_BIND: metricsBind,
      ATRIUM_SIGNING_KEY: secrets.of(name).signingKey,
      ATRIUM_RETIRED_SIGNING_KEY: secrets.of(name).retiredKey,
    },
  }));
}
