import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pg from 'pg';

const TABLES = `
  SELECT format('%I.%I', table_schema, table_name) AS name,
    string_agg(quote_ident(column_name), ', ' ORDER BY ordinal_position) AS columns
  FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
  WHERE table_type = 'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema')
  GROUP BY 1`;

/**
 * New tables and columns need nothing here. A migration that renames or reshapes what the release stored adds a query
 * that gives those rows as they were, such as `'hr public.shifts': 'SELECT …, begins AS start_minute FROM shifts'`.
 */
const AS_RELEASED = {
  'intranet public.questions': `
    SELECT r.id, r.asker_id, r.text, r.opened_at AS asked_at, e.text AS answer, e.author_id AS answerer_id, e.at AS answered_at
    FROM help_requests r LEFT JOIN help_entries e ON e.request_id = r.id AND e.kind = 'answer'`,
};

/** Runs `work` on each app's database in a stopped stack's folder, with the PostgreSQL of the checkout at `root`. */
async function inDatabases(root, folder, work) {
  const load = (name) => import(pathToFileURL(join(root, `packages/${name}/dist/index.js`)).href);
  const [{ postgresProcess, superuserUrl }, { Child, freePort }] = await Promise.all(
    ['local-postgres', 'processes'].map(load),
  );
  const { postgres: password, apps } = JSON.parse(readFileSync(join(folder, 'secrets.json'), 'utf8'));
  const options = { folder: join(folder, 'postgres'), port: await freePort(), password, durable: false };
  const server = new Child(postgresProcess(options, join(folder, 'logs/postgres.log')));
  try {
    await server.ready;
    for (const app of Object.keys(apps)) {
      const client = new pg.Client(new URL(`/${app}`, superuserUrl(options)).href);
      await client.connect();
      await work(app, client).finally(() => client.end());
    }
  } finally {
    await server.stop();
  }
}

async function digestsOf(client, columns, source) {
  const { rows } = await client.query(`SELECT md5(ROW(${columns})::text) AS digest FROM ${source}`);
  return rows.map(({ digest }) => digest);
}

/** Every table, with a digest of each of its rows. */
export async function readTables(root, folder) {
  const tables = [];
  await inDatabases(root, folder, async (app, client) => {
    for (const { name, columns } of (await client.query(TABLES)).rows)
      tables.push({ app, name, columns, digests: await digestsOf(client, columns, name) });
  });
  return tables;
}

/** Throws unless the folder holds every row of these tables, with the same value in each of their columns. */
export async function requireRows(root, folder, tables) {
  const unseen = new Set(tables);
  const losses = [];
  await inDatabases(root, folder, async (app, client) => {
    for (const table of tables.filter((each) => each.app === app)) {
      const { name, columns, digests } = table;
      const reshaped = AS_RELEASED[`${app} ${name}`];
      const found = await digestsOf(client, columns, reshaped ? `(${reshaped}) AS released` : name);
      const copies = Map.groupBy(found, (digest) => digest);
      const lost = digests.filter((digest) => !copies.get(digest)?.pop());
      if (lost.length > 0) losses.push(`${app} ${name}: ${lost.length} of ${digests.length} rows`);
      unseen.delete(table);
    }
  });
  losses.push(...[...unseen].map(({ app, name }) => `${app} ${name}: no database`));
  assert.deepEqual(losses, [], `Rows are lost or changed:\n${losses.join('\n')}`);
}
