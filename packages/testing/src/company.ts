import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Caller } from '@atrium/contracts';
import { demoPeople } from '@atrium/demo-company';
import { ensureDatabase } from '@atrium/local-postgres';
import { Child, freePort, LOOPBACK } from '@atrium/processes';
import {
  generateKeyPair,
  HOST,
  type KeyPair,
  type PeerEntry,
  readSigningKey,
} from '@atrium/service/settings';
import { TokenIssuer } from '@atrium/service/tokens';
import { Temporal } from '@atrium/time';
import pg from 'pg';
import { copyDemoTemplate } from './demo-template.js';
import { HostClient } from './host-client.js';
import { type LoopbackServer, serveOnLoopback } from './loopback.js';
import { McpCaller } from './mcp-caller.js';
import { untilReady } from './wait.js';

/** A Tuesday. */
export const TEST_NOW = '2026-03-10T09:00:00+01:00';

export interface CompanyOptions {
  /** Without `host`, only its published keys are served. */
  apps: string[];
  /** False for an empty company on real time. */
  demo?: boolean;
  now?: string;
  /** Entry points of apps that are not under `apps/`. */
  scripts?: Record<string, string>;
  /** By default the server that jest started. */
  postgresUrl?: string;
}

interface App {
  port: number;
  eventsPort: number;
  keys: KeyPair;
  databaseUrl: string;
  child?: Child;
}

/** Built apps as real processes, each with a new database, wired together as `atrium serve` would be. */
export class TestCompany {
  /** What every app gets as `ATRIUM_SERVERS`. Change an entry before a start to put a proxy in between. */
  readonly servers: Record<string, PeerEntry> = {};
  readonly issuer: TokenIssuer;
  private readonly folder = mkdtempSync(join(tmpdir(), 'atrium-test-'));
  private readonly now: Temporal.Instant;
  private clockOffsetMs: number;
  private keyServer: LoopbackServer | undefined;

  private constructor(
    private readonly options: CompanyOptions,
    private readonly apps: Map<string, App>,
  ) {
    this.issuer = new TokenIssuer(this.url(HOST), readSigningKey(this.app(HOST).keys.signingKey));
    this.now = Temporal.Instant.from(options.now ?? TEST_NOW);
    this.clockOffsetMs = this.now.epochMilliseconds - Date.now();
    for (const name of options.apps) {
      const { eventsPort, keys } = this.app(name);
      const url = name === HOST ? undefined : `${this.url(name)}/mcp`;
      this.servers[name] = { url, events: `tcp://${LOOPBACK}:${eventsPort}`, publicKey: keys.publicKey };
    }
  }

  /** Prepares the apps without starting them. */
  static async create(options: CompanyOptions): Promise<TestCompany> {
    const postgresUrl = options.postgresUrl ?? process.env.TEST_POSTGRES_URL ?? '';
    const apps = new Map<string, App>();
    for (const name of new Set([HOST, ...options.apps])) {
      const secret = randomBytes(8).toString('hex');
      const databaseUrl = options.apps.includes(name)
        ? await ensureDatabase(postgresUrl, `${name}_${secret}`, secret)
        : '';
      apps.set(name, {
        port: await freePort(),
        eventsPort: await freePort(),
        keys: generateKeyPair(),
        databaseUrl,
      });
    }
    const company = new TestCompany(options, apps);
    if (!options.apps.includes(HOST)) await company.publishKeys();
    return company;
  }

  static async start(options: CompanyOptions, env: NodeJS.ProcessEnv = {}): Promise<TestCompany> {
    const company = await TestCompany.create(options);
    await company.startAll(env);
    return company;
  }

  async startAll(env: NodeJS.ProcessEnv = {}): Promise<void> {
    await Promise.all(this.options.apps.map((name) => this.startApp(name, env)));
    await Promise.all(this.options.apps.map((name) => untilReady(this.url(name))));
  }

  async startApp(name: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
    const script = this.options.scripts?.[name] ?? builtApp(name);
    const spec = { name, script, logFile: this.logFile(name), env: { ...this.envOf(name), ...env } };
    const { TEST_POSTGRES_URL: shared } = process.env;
    try {
      // On a server of its own, a company has nobody to share a template with.
      if (shared && (this.options.postgresUrl ?? shared) === shared) await copyDemoTemplate(shared, spec);
      const child = new Child(spec);
      this.app(name).child = child;
      await child.ready;
    } catch (error) {
      const log = existsSync(spec.logFile) ? this.log(name) : '';
      throw new Error(`${(error as Error).message}\n${log}`, { cause: error });
    }
  }

  envOf(name: string): NodeJS.ProcessEnv {
    const app = this.app(name);
    return {
      PATH: process.env.PATH,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      // A zone that no office has, so that any reliance on the machine's own shows.
      TZ: 'Pacific/Chatham',
      ATRIUM_PORT: String(app.port),
      ATRIUM_EVENTS_PORT: String(app.eventsPort),
      ATRIUM_DATABASE_URL: app.databaseUrl,
      ATRIUM_PUBLIC_URL: this.url(HOST),
      ATRIUM_SERVERS: JSON.stringify(this.servers),
      ATRIUM_SIGNING_KEY: app.keys.signingKey,
      ATRIUM_RATE_LIMIT: '0',
      ATRIUM_ENCODER: 'none',
      ATRIUM_EMBEDDED: this.options.demo === false ? undefined : 'demo',
      ATRIUM_DEMO_START: this.now.toString(),
      ATRIUM_CLOCK_OFFSET_MS: String(this.clockOffsetMs),
    };
  }

  /** Restarts every app at a later business time, as after downtime. The demo's history stays as it was. */
  async travelTo(instant: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
    await Promise.all(this.options.apps.map((name) => this.kill(name)));
    this.clockOffsetMs = Temporal.Instant.from(instant).epochMilliseconds - Date.now();
    await this.startAll(env);
  }

  /** Ends an app as a crash would. */
  async kill(name: string): Promise<void> {
    const { child } = this.app(name);
    child?.signal('SIGKILL');
    await child?.exited;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.apps.keys()].map((name) => this.kill(name)));
    await this.keyServer?.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  url(name: string): string {
    return `http://${LOOPBACK}:${this.app(name).port}`;
  }

  log(name: string): string {
    return readFileSync(this.logFile(name), 'utf8');
  }

  /** A demo account, such as `employee`, as the host would describe it to a server. */
  caller(account: string, overrides: Partial<Caller> = {}): Caller {
    const people = demoPeople(this.now);
    const person = people.find(({ email }) => email === `${account}@demo.example`);
    if (!person) throw new Error(`No demo account is called ${account}`);
    const isManager = people.some(({ managerId }) => managerId === person.id);
    return {
      subject: person.id,
      employeeId: person.id,
      roles: ['employee', ...(isManager ? ['manager'] : []), ...person.grantedRoles],
      timeZone: person.office.timeZone,
      locale: 'en',
      channel: 'test',
      ...overrides,
    };
  }

  async mcp(app: string, account: string, overrides: Partial<Caller> = {}): Promise<McpCaller> {
    const token = await this.issuer.mint(this.caller(account, overrides), app, 3600);
    return McpCaller.connect(`${this.url(app)}/mcp`, token);
  }

  signIn(account: string): Promise<HostClient> {
    return HostClient.demoLogin(this.url(HOST), account);
  }

  async sql<Row = Record<string, unknown>>(
    app: string,
    text: string,
    values: unknown[] = [],
  ): Promise<Row[]> {
    const client = new pg.Client(this.app(app).databaseUrl);
    await client.connect();
    try {
      return (await client.query(text, values)).rows as Row[];
    } finally {
      await client.end();
    }
  }

  private async publishKeys(): Promise<void> {
    const keys = JSON.stringify(this.issuer.publishedKeys);
    this.keyServer = await serveOnLoopback((_request, response) => response.end(keys), this.app(HOST).port);
  }

  private logFile(name: string): string {
    return join(this.folder, `${name}.log`);
  }

  private app(name: string): App {
    const app = this.apps.get(name);
    if (!app) throw new Error(`${name} is not part of this company`);
    return app;
  }
}

export function builtApp(name: string): string {
  return fileURLToPath(new URL(`../../../apps/${name}/dist/main.js`, import.meta.url));
}

/** A department built with the kit, for tests and benchmarks of the kit itself. */
export const FIXTURE_SERVER = fileURLToPath(new URL('fixture/main.js', import.meta.url));
