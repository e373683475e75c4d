import type pg from 'pg';

export type AroundQuery = (statement: string, run: () => Promise<unknown>) => Promise<unknown>;

interface Queryable {
  query: (query: string | { text: string }, ...rest: unknown[]) => Promise<unknown>;
}

function wrap(target: Queryable, around: AroundQuery): void {
  const query = target.query.bind(target);
  target.query = (given, ...rest) =>
    // The pool hands its own queries to a connection with a callback, and they were wrapped on their way in.
    typeof rest.at(-1) === 'function'
      ? query(given, ...rest)
      : around(typeof given === 'string' ? given : given.text, () => query(given, ...rest));
}

export function wrapQueries(pool: pg.Pool, around: AroundQuery): void {
  wrap(pool as Queryable, around);
  pool.on('connect', (connection) => wrap(connection as Queryable, around));
}
