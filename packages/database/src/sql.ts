import type pg from 'pg';

/** The part of a Prisma client, or of its transaction, that shared packages use for their own tables. */
export interface Sql {
  $queryRaw<Rows = unknown>(query: TemplateStringsArray, ...values: unknown[]): Promise<Rows>;
  $executeRaw(query: TemplateStringsArray, ...values: unknown[]): Promise<number>;
}

export interface Client<Transaction extends Sql> extends Sql {
  $transaction<Result>(
    work: (db: Transaction) => Promise<Result>,
    options?: { maxWait?: number; timeout?: number },
  ): Promise<Result>;
}

function sqlOver(connection: pg.Pool | pg.PoolClient): Sql {
  const run = (query: TemplateStringsArray, values: unknown[]): Promise<pg.QueryResult> =>
    connection.query(
      query.reduce((text, part, index) => `${text}$${index}${part}`),
      values,
    );
  return {
    $queryRaw: async <Rows>(query: TemplateStringsArray, ...values: unknown[]) =>
      (await run(query, values)).rows as Rows,
    $executeRaw: async (query, ...values) => (await run(query, values)).rowCount ?? 0,
  };
}

/** For a server that has no Prisma schema of its own. */
export function plainClient(pool: pg.Pool): Client<Sql> {
  return {
    ...sqlOver(pool),
    async $transaction(work) {
      const connection = await pool.connect();
      try {
        await connection.query('BEGIN');
        const result = await work(sqlOver(connection));
        await connection.query('COMMIT');
        return result;
      } catch (error) {
        await connection.query('ROLLBACK').catch(() => undefined);
        throw error;
      } finally {
        connection.release();
      }
    },
  };
}

/** PostgreSQL stores neither a NUL nor half of a surrogate pair, in text or in JSON. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '');
}

/** A copy of a JSON value with every key and string made storable. */
export function storable<Value>(value: Value): Value {
  if (typeof value === 'string') return storableText(value) as Value;
  if (Array.isArray(value)) return value.map(storable) as Value;
  if (value === null || typeof value !== 'object') return value;
  const entries = Object.entries(value).map(([key, item]) => [storableText(key), storable<unknown>(item)]);
  return Object.fromEntries(entries) as Value;
}

/** An id from outside that is no UUID names nothing; PostgreSQL would call it an error. */
export function isUuid(id: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id);
}
