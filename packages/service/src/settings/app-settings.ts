import type { KeyObject } from 'node:crypto';
import { LOOPBACK } from '@atrium/processes';
import { z } from 'zod';
import { type Broker, broker } from './broker.js';
import { readKeys, readPublicKey, readSigningKey } from './keys.js';
import { httpUrl, oneOf, port, readSettings, setting, wholeNumber } from './read-settings.js';

export const HOST = 'host';
export const DEFAULT_PORT = 3000;
/** Someone waits at a terminal, and the stack kills an app after ten seconds. */
const EMBEDDED_STOP_TIMEOUT_MS = 4000;

const peerSchema = z.object({
  url: httpUrl.optional(),
  events: z
    .string()
    .regex(/^tcp:\/\/[^/]+:\d+$/)
    .transform((address) => new URL(address))
    .transform(({ hostname, port }) => ({ host: hostname.replaceAll(/[[\]]/g, ''), port: Number(port) }))
    .optional(),
  publicKey: z
    .string()
    .transform((text) => readKeys(text, readPublicKey))
    .optional(),
});

/** An entry of `ATRIUM_SERVERS`, as it is written. The host's own has no `url`. */
export type PeerEntry = z.input<typeof peerSchema>;
export type Peer = z.output<typeof peerSchema> & { name: string };

const peers = setting(
  'JSON such as {"hr": {"url": "http://hr:3000/mcp", "events": "tcp://hr:4000", "publicKey": "…"}}',
  (text): Peer[] =>
    Object.entries(z.record(z.string().regex(/^[a-z][a-z\d-]*$/), peerSchema).parse(JSON.parse(text))).map(
      ([name, peer]) => ({ name, ...peer }),
    ),
);

export const databaseUrl = setting('a postgresql:// address', (text) =>
  /^postgres(ql)?:$/.test(new URL(text).protocol) ? text : undefined,
);

export const logLevel = oneOf('debug', 'info', 'warn', 'error', 'silent').default('info');

const variables = z.object({
  ATRIUM_PORT: port.default(DEFAULT_PORT),
  ATRIUM_BIND: z.string().default(LOOPBACK),
  ATRIUM_DATABASE_URL: databaseUrl,
  ATRIUM_PUBLIC_URL: httpUrl,
  ATRIUM_HOST_URL: httpUrl.optional(),
  ATRIUM_SERVERS: peers,
  ATRIUM_SIGNING_KEY: setting('a signing key from "atrium keys"', (text) => readKeys(text, readSigningKey)),
  ATRIUM_RETIRED_SIGNING_KEY: setting('a signing key from "atrium keys"', (text) =>
    readKeys(text, readSigningKey),
  ).optional(),
  ATRIUM_EVENTS_PORT: port.optional(),
  ATRIUM_NATS_URL: broker.optional(),
  ATRIUM_ALLOWED_HOSTS: z.string().default(''),
  ATRIUM_TRUSTED_PROXIES: setting('IP addresses or ranges, separated by commas', (text) =>
    z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])).parse(text.match(/[^\s,]+/g)),
  ).optional(),
  ATRIUM_MAX_REQUESTS: wholeNumber(1, 1_000_000).default(500),
  ATRIUM_STOP_DELAY: wholeNumber(0, 600).default(2),
  ATRIUM_STOP_TIMEOUT: wholeNumber(0, 3600).default(20),
  ATRIUM_LOG_LEVEL: logLevel,
  // The embedded stack sets the rest for its children.
  ATRIUM_EMBEDDED: oneOf('demo', 'company').optional(),
  ATRIUM_CLOCK_OFFSET_MS: wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).default(0),
  ATRIUM_DEMO_START: z.iso.datetime({ error: 'an instant' }).optional(),
});

/** The settings that every app has. */
export class AppSettings {
  readonly port: number;
  readonly bind: string;
  readonly databaseUrl: string;
  /** Where people reach the host. It is also the issuer of tokens. */
  readonly publicUrl: string;
  /** Where this app reaches the host. */
  readonly hostUrl: string;
  /** The company's other apps. */
  readonly peers: Peer[];
  /** The first signs. The others are being brought in or retired. */
  readonly signingKeys: [KeyObject, ...KeyObject[]];
  /** They sign nothing and vouch for nothing. The host only moves its stored secrets out from under them. */
  readonly retiredKeys: KeyObject[];
  readonly eventsPort: number | undefined;
  /** With one, events travel over NATS and no event address is used. */
  readonly broker: Broker | undefined;
  /** The peers that take part in events. */
  readonly eventPeers: Peer[];
  /** The names by which this app may be addressed. */
  readonly allowedHosts: Set<string>;
  /** Those whose X-Forwarded-For is believed. */
  readonly trustedProxies: string[] | undefined;
  /** How many requests one replica works on at once. */
  readonly maxRequests: number;
  /** How long a stopping app still takes connections, while load balancers see that it is not ready. */
  readonly stopDelayMs: number;
  /** How long it then waits for the requests under way. */
  readonly stopTimeoutMs: number;
  readonly logLevel: string;
  readonly embedded: boolean;
  readonly demo: boolean;
  /** The instant up to which the demo company has history. */
  readonly demoStart: string | undefined;
  readonly clockOffsetMs: number;

  constructor(
    readonly name: string,
    /** All the variables that this app was given. Its other settings are read from them. */
    readonly env: NodeJS.ProcessEnv = process.env,
  ) {
    const given = readSettings(variables, env);
    const self = given.ATRIUM_SERVERS.find((peer) => peer.name === name);
    const ownUrl = name === HOST ? given.ATRIUM_PUBLIC_URL : self?.url;

    this.port = given.ATRIUM_PORT;
    this.databaseUrl = given.ATRIUM_DATABASE_URL;
    this.publicUrl = given.ATRIUM_PUBLIC_URL;
    this.hostUrl = given.ATRIUM_HOST_URL ?? given.ATRIUM_PUBLIC_URL;
    this.peers = given.ATRIUM_SERVERS.filter((peer) => peer !== self);
    this.signingKeys = given.ATRIUM_SIGNING_KEY;
    this.retiredKeys = given.ATRIUM_RETIRED_SIGNING_KEY ?? [];
    this.eventsPort = given.ATRIUM_EVENTS_PORT ?? self?.events?.port;
    this.broker = given.ATRIUM_NATS_URL;
    this.eventPeers = this.peers.filter((peer) => (this.broker ? peer.publicKey : peer.events));
    this.allowedHosts = new Set([
      'localhost',
      LOOPBACK,
      '[::1]',
      ...(ownUrl ? [new URL(ownUrl).hostname] : []),
      ...(given.ATRIUM_ALLOWED_HOSTS.toLowerCase().match(/[^\s,]+/g) ?? []),
    ]);
    this.trustedProxies = given.ATRIUM_TRUSTED_PROXIES;
    this.logLevel = given.ATRIUM_LOG_LEVEL;
    this.embedded = given.ATRIUM_EMBEDDED !== undefined;
    this.demo = given.ATRIUM_EMBEDDED === 'demo';
    this.maxRequests = given.ATRIUM_MAX_REQUESTS;
    this.stopDelayMs = this.embedded ? 0 : given.ATRIUM_STOP_DELAY * 1000;
    this.stopTimeoutMs = this.embedded ? EMBEDDED_STOP_TIMEOUT_MS : given.ATRIUM_STOP_TIMEOUT * 1000;
    // Anyone who can reach the demo can sign in as anyone.
    this.bind = this.demo ? LOOPBACK : given.ATRIUM_BIND;
    this.demoStart = this.demo ? given.ATRIUM_DEMO_START : undefined;
    this.clockOffsetMs = this.demo ? given.ATRIUM_CLOCK_OFFSET_MS : 0;
  }

  /** Where this app reaches the host and the departments. */
  get ownUrls(): string[] {
    return [this.hostUrl, ...this.peers.flatMap(({ url }) => url ?? [])];
  }

  /** Guards against DNS rebinding, where a web page reaches this app under the page's own name. */
  isAllowedHost(header: string | undefined): boolean {
    return this.allowedHosts.has((header ?? '').toLowerCase().replace(/:\d+$/, ''));
  }
}
