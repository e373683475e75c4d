import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { LOOPBACK } from '@atrium/processes';
import { DEFAULT_PORT, httpUrl, logLevel, port, readSettings, setting } from '@atrium/service/settings';
import { z } from 'zod';

export type StackKind = 'demo' | 'company';

const toTheMinute = z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute });
const isoInstant = z.iso.datetime({ offset: true }).or(toTheMinute);

const variables = z.object({
  ATRIUM_PORT: port.default(DEFAULT_PORT),
  ATRIUM_DATA_DIR: z.string().optional(),
  ATRIUM_PUBLIC_URL: httpUrl.optional(),
  ATRIUM_BIND: setting('an IP address of this machine, or 0.0.0.0 for all', (text) =>
    text === 'localhost' ? LOOPBACK : isIP(text) ? text : undefined,
  ).default(LOOPBACK),
  ATRIUM_NOW: setting(
    'an instant with its offset, such as 2026-03-10T09:00:00+01:00',
    (text) => new Date(isoInstant.parse(text)),
  ).optional(),
  ATRIUM_LOG_LEVEL: logLevel,
});

const SERVE_ONLY = ['ATRIUM_DATABASE_URL', 'ATRIUM_SERVERS', 'ATRIUM_SIGNING_KEY'];
const UNUSED: Record<StackKind, string[]> = {
  demo: [...SERVE_ONLY, 'ATRIUM_BIND'],
  company: [...SERVE_ONLY, 'ATRIUM_NOW'],
};

export class StackSettings {
  readonly port: number;
  readonly bind: string;
  /** The address at which this machine reaches the host, as it is written in a URL. */
  readonly hostAddress: string;
  readonly localUrl: string;
  readonly givenPublicUrl: string | undefined;
  readonly publicUrl: string;
  readonly dataDir: string;
  readonly now: Date | undefined;
  readonly logLevel: string;
  /** Variables that are set, but mean nothing to this kind of stack. */
  readonly ignored: string[];

  constructor(
    readonly kind: StackKind,
    env: NodeJS.ProcessEnv = process.env,
  ) {
    this.ignored = UNUSED[kind].filter((name) => env[name]?.trim());
    const used = Object.entries(env).filter(([name]) => !this.ignored.includes(name));
    const given = readSettings(variables, Object.fromEntries(used));

    this.port = given.ATRIUM_PORT;
    this.bind = given.ATRIUM_BIND;
    const address = ['0.0.0.0', '::'].includes(this.bind) ? LOOPBACK : this.bind;
    this.hostAddress = isIP(address) === 6 ? `[${address}]` : address;
    this.localUrl = `http://${address === LOOPBACK ? 'localhost' : this.hostAddress}:${this.port}`;
    this.givenPublicUrl = given.ATRIUM_PUBLIC_URL;
    this.publicUrl = given.ATRIUM_PUBLIC_URL ?? this.localUrl;
    this.dataDir = resolve(given.ATRIUM_DATA_DIR ?? join('.atrium', kind));
    this.now = given.ATRIUM_NOW;
    this.logLevel = given.ATRIUM_LOG_LEVEL;
  }
}
