import { StartError } from '@atrium/processes';
import pg from 'pg';
import { type Applied, HISTORY, isSame, type Migration } from '../history.js';
import type { Relation, Table } from './manifest.js';

/** So that values are written and read alike whatever the server's defaults, and none of its limits cuts in. */
export const COPY_SETTINGS = `
  SET datestyle = ISO; SET intervalstyle = postgres; SET timezone = UTC; SET extra_float_digits = 3;
  SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0`;

export const quoted = ({ schema, name }: Relation): string =>
  `${pg.escapeIdentifier(schema)}.${pg.escapeIdentifier(name)}`;

export const withColumns = (table: Table): string =>
  `${quoted(table)} (${table.columns.map((column) => pg.escapeIdentifier(column)).join(', ')})`;

/** Those that hold data: neither the history of migrations, nor an extension's own. */
export async function readTables(client: pg.Client, schemas: string[]): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT nspname AS schema, relname AS name, ARRAY(
       SELECT attname::text FROM pg_attribute
       WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns
     FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
     WHERE relkind = 'r' AND nspname = ANY($1) AND relname <> $2
       AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
     ORDER BY 1, 2`,
    [schemas, HISTORY],
  );
  return rows;
}

/** Every release of an app begins each of its schemas with the same migration, and no other app does. */
export function requireOwnDatabase(app: string, history: Applied[], known: Migration[]): void {
  const firsts = history.filter(({ schema }, index) => history[index - 1]?.schema !== schema);
  const isOwn = (first: Applied): boolean =>
    known.some((migration) => isSame(first, migration) && first.checksum === migration.checksum);
  const stranger = firsts.find(
    (first) => known.some(({ schema }) => schema === first.schema) && !isOwn(first),
  );
  if (stranger) throw new StartError(`This database is not ${app}'s: it has the migration ${stranger.name}.`);
}
