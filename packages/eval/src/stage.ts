import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { toolListSchema } from '@atrium/contracts';
import { type HostClient, TestCompany } from '@atrium/testing';
import { Journal } from './journal.js';

const MODEL_SETTINGS = /^ATRIUM_(?:MODEL|QUICK_PATH|FALLBACK_MODEL)/;
const POLL_MS = 500;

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

/** Every app on the demo company, in scratch databases, with the clock at 2026-03-10T09:00+01:00. */
export class Stage {
  private readonly people = new Map<string, Person>();
  private readonly journals = new Map<string, Journal>();

  private constructor(
    private readonly company: TestCompany,
    private readonly postgresUrl: string,
  ) {}

  /** Of `env`, the model's settings and the providers' keys apply. */
  static async start(postgresUrl: string, env: NodeJS.ProcessEnv): Promise<Stage> {
    const apps = readdirSync(new URL('../../../prisma', import.meta.url));
    const company = await TestCompany.create({ apps, postgresUrl });
    const settings = Object.entries(env).filter(
      ([name]) => !name.startsWith('ATRIUM_') || MODEL_SETTINGS.test(name),
    );
    try {
      await company.startAll(Object.fromEntries(settings));
      if (env.ATRIUM_MODEL?.startsWith('local')) await untilModelIsLoaded(company);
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

  /** It notes changes from the first time that it is asked for. */
  async journal(app: string): Promise<Journal> {
    const url = new URL(this.postgresUrl);
    url.pathname = new URL(this.company.envOf(app).ATRIUM_DATABASE_URL ?? '').pathname;
    const journal = this.journals.get(app) ?? (await Journal.open(url.href));
    this.journals.set(app, journal);
    return journal;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.journals.values()].map((journal) => journal.close()));
    await this.company.stop();
  }
}
