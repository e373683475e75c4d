import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type DemoPerson, demoPeople } from '@atrium/demo-company';
import { ensureDatabase, superuserUrl } from '@atrium/local-postgres';
import { Child, freePort, LOOPBACK } from '@atrium/processes';
import { generateKeyPair, HOST, type KeyPair } from '@atrium/service/settings';
import { builtApp, eventually, HostClient, untilReady } from '@atrium/testing';
import { Temporal } from '@atrium/time';
import pg from 'pg';
import { type Balanced, nats, nginx, postgres, takenOutFile } from './infrastructure.js';
import { Part } from './part.js';

export const APPS = [HOST, 'hr', 'facilities', 'expenses', 'intranet'] as const;
export type AppName = (typeof APPS)[number];

interface App extends Balanced {
  keys: KeyPair;
  databaseUrl: string;
}

export interface Replica {
  app: AppName;
  /** 0 or 1. */
  index: number;
  url: string;
  part: Part;
}

/** Its URL has to escape these. */
const NATS_PASSWORD_END = '@/,';

const urlAt = (port: number): string => `http://${LOOPBACK}:${port}`;
const secret = (): string => randomBytes(16).toString('hex');

/** Free ones, or from `CLUSTER_FIRST_PORT` upwards on a machine where others might take a stopped part's port. */
function ports(): () => Promise<number> {
  let next = Number(process.env.CLUSTER_FIRST_PORT);
  return async () => (next ? next++ : freePort());
}

/** Two replicas of every app behind nginx, on NATS and one PostgreSQL, all on loopback, with the demo's data. */
export class Cluster {
  readonly folder = mkdtempSync(join(tmpdir(), 'atrium-cluster-'));
  readonly startedAt = Temporal.Now.instant();
  /** The people of Warsaw, who are all signed in. */
  readonly staff: DemoPerson[] = demoPeople(this.startedAt).filter(({ office }) => office.code === 'warsaw');
  readonly replicas: Replica[] = [];
  private readonly services = new Map<string, Part>();
  private readonly apps = new Map<string, App>();
  private readonly tokens = new Map<string, string | undefined>();
  private natsUrl = '';
  private isFilled = false;

  constructor(private readonly env: NodeJS.ProcessEnv = {}) {}

  get url(): string {
    return urlAt(this.app(HOST).port);
  }

  get parts(): Part[] {
    return [...this.replicas.map(({ part }) => part), ...this.services.values()];
  }

  /**
   * Each app first runs as the demo, which fills its database and signs people in. The demo does not wait for a load
   * balancer when it stops, so all replicas then start as under `atrium serve`.
   */
  async start(): Promise<void> {
    await this.startServices();
    const demo = this.replicas.filter(({ index }) => index === 0);
    await Promise.all(demo.map(({ part }) => part.start()));
    await untilReady(this.url);
    for (const { id, email } of this.staff) {
      const { token } = await eventually(() => HostClient.demoLogin(this.url, email.replace(/@.*/, '')));
      this.tokens.set(id, token);
    }
    this.isFilled = true;
    await Promise.all(demo.map(({ part }) => part.end('SIGTERM')));
    await Promise.all(this.replicas.map(({ part }) => part.start()));
    await Promise.all(this.replicas.map(({ url }) => untilReady(url)));
  }

  async stop({ keepLogs = false } = {}): Promise<void> {
    await Promise.all(this.replicas.map(({ part }) => part.end('SIGKILL')));
    await Promise.all([...this.services.values()].map((part) => part.end('SIGTERM')));
    rmSync(keepLogs ? join(this.folder, 'postgres') : this.folder, { recursive: true, force: true });
  }

  /** Does for nginx what a load balancer does by itself: leaves the replica out while its `/readyz` fails. */
  async restart({ url, part }: Replica): Promise<void> {
    const takenOut = takenOutFile(this.folder, new URL(url).port);
    const ended = part.end('SIGTERM');
    await eventually(async () => {
      if ((await fetch(`${url}/readyz`)).ok) throw new Error(`${part.name} is still ready`);
    });
    writeFileSync(takenOut, '');
    await ended;
    await part.start();
    await untilReady(url);
    rmSync(takenOut);
  }

  service(name: 'NATS' | 'PostgreSQL'): Part {
    return this.services.get(name) as Part;
  }

  replicasOf(app: AppName): Replica[] {
    return this.replicas.filter((replica) => replica.app === app);
  }

  /** By id, or by the name of a demo account such as `manager`. */
  person(who: string | null): DemoPerson {
    const person = this.staff.find(({ id, email }) => id === who || email === `${who}@demo.example`);
    if (!person) throw new Error(`${who} does not work in Warsaw`);
    return person;
  }

  /** Through nginx, unless a replica's address is given. */
  as(who: string | null, url: string = this.url): HostClient {
    return new HostClient(url, this.tokens.get(this.person(who).id));
  }

  async sql<Row = Record<string, unknown>>(
    app: AppName,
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

  /** Of a replica such as `hr-0`, or nginx's `access`. */
  log(name: string): string {
    return readFileSync(join(this.folder, `${name}.log`), 'utf8');
  }

  envOf(name: AppName): NodeJS.ProcessEnv {
    const servers = [...this.apps.values()].map((app) => [
      app.name,
      { url: app.name === HOST ? undefined : `${urlAt(app.port)}/mcp`, publicKey: app.keys.publicKey },
    ]);
    return {
      PATH: process.env.PATH,
      ATRIUM_DATABASE_URL: this.app(name).databaseUrl,
      ATRIUM_NATS_URL: this.natsUrl,
      ATRIUM_PUBLIC_URL: this.url,
      ATRIUM_SERVERS: JSON.stringify(Object.fromEntries(servers)),
      ATRIUM_SIGNING_KEY: this.app(name).keys.signingKey,
      ATRIUM_RATE_LIMIT: '0',
      ATRIUM_ENCODER: 'none',
      ...(!this.isFilled && { ATRIUM_EMBEDDED: 'demo', ATRIUM_DEMO_START: this.startedAt.toString() }),
      ...this.env,
    };
  }

  private async startServices(): Promise<void> {
    const port = ports();
    const start = (part: Part): Promise<void> => {
      this.services.set(part.name, part);
      return part.start();
    };
    const [natsPort, password] = [await port(), secret() + NATS_PASSWORD_END];
    this.natsUrl = `nats://atrium:${encodeURIComponent(password)}@${LOOPBACK}:${natsPort}`;
    await start(nats(this.folder, natsPort, password));

    const options = {
      folder: join(this.folder, 'postgres'),
      port: await port(),
      password: secret(),
      durable: false,
    };
    await start(postgres(this.folder, options));
    for (const name of APPS) {
      const replicaPorts = [await port(), await port()];
      const databaseUrl = await ensureDatabase(superuserUrl(options), name, secret());
      this.apps.set(name, { name, port: await port(), replicaPorts, keys: generateKeyPair(), databaseUrl });
      this.replicas.push(...replicaPorts.map((own, index) => this.replica(name, index, own)));
    }
    await start(nginx(this.folder, [...this.apps.values()]));
  }

  private replica(app: AppName, index: number, port: number): Replica {
    const name = `${app}-${index}`;
    const spec = { name, script: builtApp(app), logFile: join(this.folder, `${name}.log`) };
    const part = new Part(
      name,
      () => new Child({ ...spec, env: { ...this.envOf(app), ATRIUM_PORT: String(port) } }),
    );
    return { app, index, url: urlAt(port), part };
  }

  private app(name: AppName): App {
    return this.apps.get(name) as App;
  }
}
