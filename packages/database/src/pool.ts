import pg from 'pg';

export const WAIT_FOR_CONNECTION_MS = 10_000;
/** A machine that vanishes in mid-transaction would otherwise keep its locks for hours. */
const IDLE_IN_TRANSACTION_MS = 60_000;
const KEEP_ALIVE_AFTER_MS = 10_000;

/** No connection could be had: the database is down, or all of the pool's stayed in use. */
export class NoConnection extends Error {
  override readonly name = 'NoConnection';

  constructor(cause: Error) {
    super(cause.message, { cause });
  }
}

/** pg's and Prisma's words for a connection that was lost, and for a transaction that ran out of time. */
const LOST_CODE = /^(08...|57P0[123]|25P03|P1001|P1008|P1017)$/;
const LOST_MESSAGE =
  /^Connection terminated|connection error and is not queryable|terminating connection due to|Server has closed the connection|^ConnectionClosed$|on an expired transaction/m;

/** Prisma gives PostgreSQL's `disk_full` only in its message. */
const FULL_MESSAGE = /(Code: `|code: ")53100\b/;

/** Of the database, or the one that holds this process's temporary files. */
export function isDiskFull(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? error.code : undefined;
  return code === '53100' || code === 'ENOSPC' || FULL_MESSAGE.test(error.message);
}

/** The work failed through no fault of its own, and may succeed later. A write may or may not have committed. */
export function isDatabaseUnavailable(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return (
    error instanceof NoConnection ||
    LOST_CODE.test(code) ||
    LOST_MESSAGE.test(error.message) ||
    isDiskFull(error)
  );
}

type Connected = Parameters<pg.Pool['connect']>[0];

/** A clock that stands still while this process computes, so that a burst of work is not taken for a stuck database. */
const idleMs = (): number => performance.nodeTiming.idleTime;

/** A pool that knows how long its queue has waited. */
export class Pool extends pg.Pool {
  private readonly waiters = new Set<{ since: number }>();

  constructor(url: string, connections?: number) {
    super({
      max: connections,
      connectionString: url,
      connectionTimeoutMillis: WAIT_FOR_CONNECTION_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_AFTER_MS,
      // Prisma's adapter writes and reads times as if every session were in UTC.
      // Compiling a query, which most builds of PostgreSQL do when it looks costly, takes longer than running these.
      // With the default work_mem, a report on 50,000 people is sorted on disk.
      options: `-c timezone=UTC -c jit=off -c work_mem=32MB -c idle_in_transaction_session_timeout=${IDLE_IN_TRANSACTION_MS}`,
    });
    // A lost connection fails the query that uses it, and is replaced; unheard, it would end the process.
    this.on('error', () => undefined);
    this.on('connect', (connection) => connection.on('error', () => undefined));
  }

  get longestWaitMs(): number {
    const [first] = this.waiters;
    return first ? idleMs() - first.since : 0;
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Connected): void;
  override connect(callback?: Connected): Promise<pg.PoolClient> | undefined {
    const taken = this.take();
    if (!callback) return taken;
    taken.then(
      (connection) => callback(undefined, connection, (error?: Error) => connection.release(error)),
      (error: Error) => callback(error, undefined, () => undefined),
    );
    return undefined;
  }

  private async take(): Promise<pg.PoolClient> {
    const waiter = { since: idleMs() };
    this.waiters.add(waiter);
    try {
      return await super.connect();
    } catch (error) {
      throw new NoConnection(error as Error);
    } finally {
      this.waiters.delete(waiter);
    }
  }
}
