import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Caller } from '@atrium/contracts';
import { demoPeople } from '@atrium/demo-company';
import { freePort, LOOPBACK } from '@atrium/processes';
import {
  type AppDefinition,
  generateKeyPair,
  HOST,
  type KeyPair,
  type PeerEntry,
  readSigningKey,
  TokenIssuer,
} from '@atrium/service';
import { Temporal } from '@atrium/time';
import { connected, copyDatabase, dropDatabase, ensureTemplates, newDatabase } from './databases.js';
import { HostClient } from './host-client.js';
import { type LoopbackServer, serveOnLoopback } from './loopback.js';
import { McpCaller } from './mcp-caller.js';
import { preparedDatabase } from './prepared-database.js';
import { InProcessRunner, ProcessRunner, type Runner } from './runners.js';
import { TestClock } from './test-clock.js';
import { untilReady } from './wait.js';

/** A Tuesday. */
export const TEST_NOW = '2026-03-10T09:00:00+01:00';

export interface CompanyOptions {
  /** Without `host`, only its published keys are served. */
  apps: string[];
  /** False for an empty company on real time. */
  demo?: boolean;
  now?: string;
  /** Runs all apps, or those named, as real processes: for crashes, proxies, metrics, traces and measurements. */
  processes?: boolean | string[];
  /** False has pg-boss run the jobs of apps in this process too, every minute. */
  jobsOnDemand?: boolean;
  /** False leaves the databases without tables until their apps start. */
  migrated?: boolean;
  /** Entry points of apps that are not under `apps/`. */
  scripts?: Record<string, string>;
  /** By default the server that jest started. */
  postgresUrl?: string;
}

interface Member {
  port: number;
  eventsPort: number;
  keys: KeyPair;
  databaseUrl: string;
  definition: AppDefinition | undefined;
  runner: Runner;
  /** The settings of its last start, beside those of `envOf`. */
  env: NodeJS.ProcessEnv;
}

/** Built apps, each with a new database, wired together over loopback as `atrium serve` would be. */
export class TestCompany {
  /** What every app gets as `ATRIUM_SERVERS`. Change an entry before a start to put a proxy in between. */
  readonly servers: Record<string, PeerEntry> = {};
  private readonly members = new Map<string, Member>();
  private readonly clock = new TestClock();
  private readonly now: Temporal.Instant;
  private readonly postgresUrl: string;
  private keyServer: LoopbackServer | undefined;

  /** It can be used after `prepare`. */
  constructor(private readonly options: CompanyOptions) {
    this.now = Temporal.Instant.from(options.now ?? TEST_NOW);
    this.postgresUrl = options.postgresUrl ?? process.env.TEST_POSTGRES_URL ?? '';
  }

  /** Prepares the apps without starting them. */
  static async create(options: CompanyOptions): Promise<TestCompany> {
    const company = new TestCompany(options);
    await company.prepare();
    return company;
  }

  static async start(options: CompanyOptions, env: NodeJS.ProcessEnv = {}): Promise<TestCompany> {
    const company = await TestCompany.create(options);
    await company.startAll(env);
    return company;
  }

  get issuer(): TokenIssuer {
    return new TokenIssuer(this.url(HOST), readSigningKey(this.member(HOST).keys.signingKey));
  }

  async prepare(): Promise<void> {
    await this.wire();
    await this.createData();
  }

  /** Starts the apps that are not running, and waits until all are ready and have done their first jobs. */
  async startAll(env: NodeJS.ProcessEnv = {}): Promise<void> {
    await this.startStopped(() => env);
  }

  async startApp(name: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
    const member = this.member(name);
    member.env = env;
    try {
      await member.runner.start({ ...this.envOf(name), ...env });
    } catch (error) {
      await member.runner.kill();
      throw new Error(`${(error as Error).message}\n${this.log(name)}`, { cause: error });
    }
  }

  envOf(name: string): NodeJS.ProcessEnv {
    const app = this.member(name);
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
      ATRIUM_CLOCK_OFFSET_MS: String(this.clock.shiftMs),
    };
  }

  /** Runs every timed job of the apps in this process once, and then settles. */
  async runJobs(): Promise<void> {
    await this.settle();
    await Promise.all(this.inProcess().map((runner) => runner.runJobs()));
    await this.settle();
  }

  /** Has the apps in this process do their background work now, until no more events arrive. It runs no timed job. */
  async settle(): Promise<void> {
    const runners = this.inProcess();
    let [arrived, before] = [0, -1];
    while (arrived !== before) {
      before = arrived;
      await Promise.all(runners.map((runner) => runner.runLoops()));
      const counts = await Promise.all(runners.map((runner) => runner.sendEvents()));
      arrived = counts.reduce((sum, count) => sum + count, 0);
    }
  }

  /** Sets business time, and runs no job. Processes do not see it before their next start. */
  setClock(instant: string): void {
    this.clock.set(instant);
  }

  /**
   * Goes to a later business time, as after downtime: every app restarts, and catches up on its jobs.
   * The demo's history stays as it was.
   */
  async travelTo(instant: string, env?: NodeJS.ProcessEnv): Promise<void> {
    await Promise.all([...this.members.values()].map(({ runner }) => runner.kill()));
    this.setClock(instant);
    await this.startStopped((member) => env ?? member.env);
    await this.runJobs();
  }

  /** Starts again with fresh data and the first time. Addresses and keys stay, and sign-ins at the host are lost. */
  async reset(): Promise<void> {
    await this.dropData();
    await this.createData();
    await this.startStopped((member) => member.env);
  }

  /** Ends a process as a crash would. An app in this process drops its connections, and stops. */
  kill(name: string): Promise<void> {
    return this.member(name).runner.kill();
  }

  async stop(): Promise<void> {
    await this.dropData();
    await this.keyServer?.close();
  }

  url(name: string): string {
    return `http://${LOOPBACK}:${this.member(name).port}`;
  }

  log(name: string): string {
    return this.member(name).runner.log;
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

  sql<Row = Record<string, unknown>>(app: string, text: string, values: unknown[] = []): Promise<Row[]> {
    return connected(
      this.member(app).databaseUrl,
      async (client) => (await client.query(text, values)).rows as Row[],
    );
  }

  /** Every table that has this text in a row, as `app schema.table`. */
  async tablesWith(text: string): Promise<string[]> {
    const found = this.options.apps.map(async (app) => {
      const rows = await this.sql<{ name: string }>(
        app,
        `SELECT name FROM pg_tables, concat(schemaname, '.', tablename) AS name
           WHERE schemaname NOT IN ('pg_catalog', 'information_schema') AND xpath_exists('//found', query_to_xml(
             format('SELECT 1 AS found FROM %s t WHERE strpos(t::text, %L) > 0 LIMIT 1', name, $1::text), false, false, ''))`,
        [text],
      );
      return rows.map(({ name }) => `${app} ${name}`);
    });
    return (await Promise.all(found)).flat();
  }

  private async wire(): Promise<void> {
    const { apps } = this.options;
    for (const name of new Set([HOST, ...apps])) this.members.set(name, await this.newMember(name));
    for (const name of apps) {
      const { eventsPort, keys } = this.member(name);
      const url = name === HOST ? undefined : `${this.url(name)}/mcp`;
      this.servers[name] = { url, events: `tcp://${LOOPBACK}:${eventsPort}`, publicKey: keys.publicKey };
    }
    if (!apps.includes(HOST)) await this.publishKeys();
  }

  private async newMember(name: string): Promise<Member> {
    const { apps, processes, scripts, jobsOnDemand = true } = this.options;
    const script = scripts?.[name] ?? builtApp(name);
    const isProcess = Array.isArray(processes) ? processes.includes(name) : processes;
    // Loading an app that runs elsewhere pays only where its database can be a copy.
    const isLoaded = apps.includes(name) && (!isProcess || this.usesTemplates);
    const definition = isLoaded ? await definitionBeside(script, name) : undefined;
    return {
      port: await freePort(),
      eventsPort: await freePort(),
      keys: generateKeyPair(),
      databaseUrl: '',
      definition,
      runner:
        definition && !isProcess
          ? new InProcessRunner(definition, { clock: this.clock, jobsOnDemand })
          : new ProcessRunner(name, script),
      env: {},
    };
  }

  /** On a server of its own, a company has nobody to share a template with. */
  private get usesTemplates(): boolean {
    return this.postgresUrl === process.env.TEST_POSTGRES_URL && this.options.migrated !== false;
  }

  private async createData(): Promise<void> {
    const { apps, demo, now } = this.options;
    const canSettle =
      apps.length > 1 && this.usesTemplates && apps.every((name) => this.member(name).definition);
    const templateOf =
      canSettle &&
      (await ensureTemplates(this.postgresUrl, [apps.toSorted(), demo ?? true, now], () =>
        this.settledDatabases(),
      ));
    await this.useDatabases((name) =>
      templateOf ? copyDatabase(this.postgresUrl, name, templateOf(name)) : this.unsettledDatabase(name),
    );
  }

  /** Those of a company like this one, whose apps have exchanged their first events and done their first jobs. */
  private async settledDatabases(): Promise<Record<string, string>> {
    const twin = new TestCompany({ ...this.options, processes: false, jobsOnDemand: true });
    await twin.wire();
    await twin.useDatabases((name) => twin.unsettledDatabase(name));
    await twin.startAll();
    await twin.killAll();
    await twin.keyServer?.close();
    return Object.fromEntries(this.options.apps.map((name) => [name, twin.member(name).databaseUrl]));
  }

  private unsettledDatabase(name: string): Promise<string> {
    const { definition } = this.member(name);
    const peers = this.options.apps.filter((peer) => peer !== name);
    return definition && this.usesTemplates
      ? preparedDatabase(this.postgresUrl, definition, this.envOf(name), peers)
      : newDatabase(this.postgresUrl, name);
  }

  private async useDatabases(create: (name: string) => Promise<string>): Promise<void> {
    const { apps, demo } = this.options;
    await Promise.all(apps.map(async (name) => (this.member(name).databaseUrl = await create(name))));
    if (demo === false) this.clock.shiftMs = 0;
    else this.setClock(this.now.toString());
  }

  private async killAll(): Promise<void> {
    await Promise.all([...this.members.values()].map(({ runner }) => runner.kill()));
  }

  private async dropData(): Promise<void> {
    await this.killAll();
    // A server of its own is thrown away whole, and may be gone by now.
    if (this.postgresUrl !== process.env.TEST_POSTGRES_URL) return;
    const urls = [...this.members.values()].flatMap(({ databaseUrl }) => databaseUrl || []);
    await Promise.all(urls.map((url) => dropDatabase(this.postgresUrl, url)));
  }

  private async startStopped(envOf: (member: Member) => NodeJS.ProcessEnv): Promise<void> {
    const stopped = this.options.apps.filter((name) => !this.member(name).runner.isRunning);
    const start = (name: string): Promise<void> => this.startApp(name, envOf(this.member(name)));
    // A host that finds a department missing pauses before it asks again, and in this process nothing is gained by a race.
    const last = stopped.filter(
      (name) => name === HOST && this.member(name).runner instanceof InProcessRunner,
    );
    await Promise.all(stopped.filter((name) => !last.includes(name)).map(start));
    await Promise.all(last.map(start));
    for (const name of this.options.apps) await untilReady(this.url(name));
    await this.settle();
  }

  private inProcess(): InProcessRunner[] {
    return [...this.members.values()].flatMap(({ runner }) =>
      runner instanceof InProcessRunner && runner.isRunning ? runner : [],
    );
  }

  private async publishKeys(): Promise<void> {
    const keys = JSON.stringify(this.issuer.publishedKeys);
    this.keyServer = await serveOnLoopback(
      (_request, response) => response.end(keys),
      this.member(HOST).port,
    );
  }

  private member(name: string): Member {
    const member = this.members.get(name);
    if (!member) throw new Error(`${name} is not part of this company`);
    return member;
  }
}

/** Undefined for an app that has only a `main.ts`, which can run only as a process. */
async function definitionBeside(script: string, name: string): Promise<AppDefinition | undefined> {
  const file = new URL('app.js', pathToFileURL(script));
  if (!existsSync(file)) return undefined;
  const { app } = (await import(file.href)) as { app?: AppDefinition };
  return app?.migrations && { ...app, name };
}

export function builtApp(name: string): string {
  return fileURLToPath(new URL(`../../../apps/${name}/dist/main.js`, import.meta.url));
}

/** A department built with the kit, for tests and benchmarks of the kit itself. */
export const FIXTURE_SERVER = fileURLToPath(new URL('fixture/main.js', import.meta.url));
