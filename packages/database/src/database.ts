import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { type Client, plainClient, type Sql } from './sql.js';

/** Builds an app's generated client: `(adapter) => new PrismaClient({ adapter })`. */
export type PrismaFactory = (adapter: PrismaPg) => Client<Sql>;

const WAIT_FOR_CONNECTION_MS = 10_000;
const TRANSACTION_TIMEOUT_MS = 15_000;
const ATTEMPTS = 3;

/** An app's connection pool. `Db` is its Prisma transaction client. */
export class Database<Db extends Sql = Sql> {
  /** For work outside a transaction. */
  readonly client: Db;
  private readonly root: Client<Db>;
  private readonly pool: pg.Pool;

  constructor(url: string, prisma?: PrismaFactory) {
    this.pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: WAIT_FOR_CONNECTION_MS,
      // Prisma's adapter writes and reads times as if every session were in UTC.
      options: '-c timezone=UTC',
    });
    // A lost connection fails the query that uses it, and is replaced; unheard, it would end the process.
    this.pool.on('error', () => undefined);
    this.pool.on('connect', (connection) => connection.on('error', () => undefined));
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
        return await this.root.$transaction(work, { maxWait: WAIT_FOR_CONNECTION_MS, timeout });
      } catch (error) {
        if (attempt === ATTEMPTS || !isDeadlock(error)) throw error;
      }
    }
  }

  isReachable(): Promise<boolean> {
    return this.pool.query('SELECT 1').then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

/** Prisma reports a deadlock under a code of its own, or for raw SQL only in its message. */
function isDeadlock(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? error.code : undefined;
  return code === '40P01' || code === 'P2034' || /40P01|deadlock detected/.test(error.message);
}
