import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Pool, WAIT_FOR_CONNECTION_MS } from './pool.js';
import { type Client, plainClient, type Sql } from './sql.js';

/** Builds an app's generated client: `(adapter) => new PrismaClient({ adapter })`. */
export type PrismaFactory = (adapter: PrismaPg) => Client<Sql>;

/** Longer than the pool's own wait, whose error says more. */
const PRISMA_WAIT_MS = 2 * WAIT_FOR_CONNECTION_MS;
const TRANSACTION_TIMEOUT_MS = 15_000;
const ATTEMPTS = 3;

/** An app's connection pool. `Db` is its Prisma transaction client. */
export class Database<Db extends Sql = Sql> {
  /** For work outside a transaction. */
  readonly client: Db;
  private readonly root: Client<Db>;
  private readonly pool: Pool;
  private probing: Promise<boolean> | undefined;

  constructor(url: string, prisma?: PrismaFactory, connections?: number) {
    this.pool = new Pool(url, connections);
    this.root = (prisma ? prisma(new PrismaPg(this.pool)) : plainClient(this.pool)) as Client<Db>;
    this.client = this.root as Sql as Db;
  }

  /** `work` runs again after a deadlock, so it must have no effect outside the database. */
  async transaction<Result>(
    work: (db: Db) => Promise<Result>,
    timeout: number = TRANSACTION_TIMEOUT_MS,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.root.$transaction(work, { maxWait: PRISMA_WAIT_MS, timeout });
      } catch (error) {
        if (attempt === ATTEMPTS || !isDeadlock(error)) throw error;
      }
    }
  }

  /** How long the oldest query that has no connection yet has waited for one, while this process was idle. */
  get longestWaitMs(): number {
    return this.pool.longestWaitMs;
  }

  /** A busy pool is passed by, or overload would take every replica out of service at once. */
  isReachable(): Promise<boolean> {
    const isBusy = this.pool.idleCount === 0 && this.pool.totalCount > 0;
    return (this.probing ??= (isBusy ? this.connectAside() : this.pool.query('SELECT 1'))
      .then(
        () => true,
        () => false,
      )
      .finally(() => (this.probing = undefined)));
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async connectAside(): Promise<void> {
    const client = new pg.Client(this.pool.options).on('error', () => undefined);
    await client.connect();
    await client.end();
  }
}

/** Prisma reports a deadlock under a code of its own, or for raw SQL only in its message. */
function isDeadlock(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? error.code : undefined;
  return code === '40P01' || code === 'P2034' || /40P01|deadlock detected/.test(error.message);
}
