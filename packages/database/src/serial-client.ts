import pg from 'pg';

/**
 * Sends one query at a time. In a transaction Prisma asks for all of a row's relations at once, and pg's own
 * queue for that is deprecated: it prints a warning into the log, and is gone in pg 9.
 */
export class SerialClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const send = this.query.bind(this) as (...given: unknown[]) => unknown;
    let last: Promise<unknown> = Promise.resolve();
    const inTurn = (...given: unknown[]): unknown => {
      // Only the pool gives a callback, on a connection that it has to itself.
      if (typeof given.at(-1) === 'function') return send(...given);
      const result = last.then(() => send(...given));
      last = result.catch(() => undefined).then(() => undefined);
      return result;
    };
    this.query = inTurn as pg.Client['query'];
  }
}
