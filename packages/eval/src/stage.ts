import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { catalogSchema, statusSchema, toolListSchema } from '@atrium/contracts';
import { eventually, type HostClient, TestCompany } from '@atrium/testing';
import { Journal } from './journal.js';

const MODEL_SETTINGS = /^ATRIUM_(?:MODEL|ENCODER|QUICK_PATH|FALLBACK_MODEL)/;
const POLL_MS = 500;
const APPS = readdirSync(new URL('../../../prisma', import.meta.url));
const DEPARTMENTS = APPS.filter((app) => app !== 'host');
/** What an undo puts back: the departments' records, and every app's copy of the people. */
const UNDONE = {
  department: '^(public|directory)\\.',
  host: '^public\\.(accounts|employees|delegations|announced_people)$',
};

export class NoModel extends Error {}

export interface Person {
  client: HostClient;
  tools: Set<string>;
}

/** The host serves while its model loads or downloads, and cases tried meanwhile would not measure the model. */
async function untilModelIsLoaded(company: TestCompany): Promise<void> {
  while (!/The model .* is ready\./.test(company.log('host'))) {
    const failure = /The model .* could not be set up \(.*\)/.exec(company.log('host'));
    if (failure) throw new NoModel(`${failure[0]}.`);
    await sleep(POLL_MS);
  }
}

/** With `ATRIUM_ENCODER`, cases wait until chat and the handbook use it. */
async function untilEncoderIsReady(company: TestCompany): Promise<void> {
  const client = await company.signIn('admin');
  for (;;) {
    const { encoder } = statusSchema.parse((await client.send('GET', '/api/status')).body);
    if (encoder === 'failed') throw new NoModel('The sentence encoder could not be set up.');
    if (encoder !== 'loading') return;
    await sleep(POLL_MS);
  }
}

/** Every app on the demo company, in scratch databases, with the clock at 2026-03-10T09:00+01:00. */
export class Stage {
  private readonly people = new Map<string, Person>();
  private readonly journals = new Map<string, Journal>();

  private constructor(
    private readonly company: TestCompany,
    private readonly postgresUrl: string,
  ) {}

  /** Of `env`, the model's settings and the providers' keys apply. */
  static async start(postgresUrl: string, env: NodeJS.ProcessEnv, processes = false): Promise<Stage> {
    const company = await TestCompany.create({ apps: APPS, postgresUrl, processes });
    const settings = Object.entries(env).filter(
      ([name]) => !name.startsWith('ATRIUM_') || MODEL_SETTINGS.test(name),
    );
    try {
      await company.startAll(Object.fromEntries(settings));
      if (env.ATRIUM_MODEL?.startsWith('local')) await untilModelIsLoaded(company);
      await untilEncoderIsReady(company);
    } catch (error) {
      await company.stop();
      throw error;
    }
    return new Stage(company, postgresUrl);
  }

  async person(account: string): Promise<Person> {
    const known = this.people.get(account);
    if (known) return known;
    const client = await this.company.signIn(account);
    const { tools } = toolListSchema.parse((await client.send('GET', '/api/tools')).body);
    const person = { client, tools: new Set(tools.map(({ name }) => name)) };
    this.people.set(account, person);
    return person;
  }

  /** Waits until no event is on its way between the apps. */
  async untilSettled(): Promise<void> {
    await eventually(async () => {
      for (const app of APPS) {
        const waiting = await this.read(app, 'SELECT FROM events.outbox LIMIT 1');
        if (waiting.length > 0) throw new Error(`The events of ${app} are not being delivered`);
      }
    });
  }

  /** Changes are noted from the first call on. */
  async openJournals(): Promise<void> {
    if (this.journals.size > 0) return;
    await this.untilSettled();
    for (const app of APPS) {
      const url = new URL(this.postgresUrl);
      url.pathname = new URL(this.company.envOf(app).ATRIUM_DATABASE_URL ?? '').pathname;
      this.journals.set(app, await Journal.open(url.href, app === 'host' ? UNDONE.host : UNDONE.department));
    }
  }

  journal(app: string): Journal {
    const journal = this.journals.get(app);
    if (!journal) throw new Error(`No journal of ${app} is open`);
    return journal;
  }

  /** Gives a way to list the tools that have committed a write since now, from every department's audit trail. */
  async watchWrites(): Promise<() => Promise<string[]>> {
    const { client } = await this.person('admin');
    const { tools } = catalogSchema.parse((await client.send('GET', '/api/catalog')).body);
    const writing = tools.filter(({ writes }) => writes).map(({ name }) => name);
    const committed = async (): Promise<{ key: string; tool: string }[]> => {
      const query = `SELECT tool || id AS key, tool FROM kit.audit WHERE outcome = 'ok' AND tool = ANY($1)`;
      const trails = DEPARTMENTS.map((app) =>
        this.read<{ key: string; tool: string }>(app, query, [writing]),
      );
      return (await Promise.all(trails)).flat();
    };
    const earlier = new Set((await committed()).map(({ key }) => key));
    return async () => (await committed()).filter(({ key }) => !earlier.has(key)).map(({ tool }) => tool);
  }

  async undo(): Promise<void> {
    await this.untilSettled();
    await Promise.all([...this.journals.values()].map((journal) => journal.undo()));
  }

  async stop(): Promise<void> {
    await Promise.all([...this.journals.values()].map((journal) => journal.close()));
    await this.company.stop();
  }

  /** On the journal's connection once there is one, since a new connection costs more than these queries. */
  private read<Row>(app: string, query: string, values?: unknown[]): Promise<Row[]> {
    return this.journals.get(app)?.read(query, values) ?? this.company.sql(app, query, values);
  }
}
