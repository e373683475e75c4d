import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import pg from 'pg';
import { z } from 'zod';
import type { MigrationSet } from '../history.js';
import type { Table } from './manifest.js';
import { quoted } from './tables.js';

/** In a set's folder: by table, whatever opens a door. No backup holds it, and no restore brings it back. */
const LEFT_OUT = 'left-out.json';

const ruleSchema = z.strictObject({
  /** A condition in SQL. */
  rows: z.string().optional(),
  /** For each column, the SQL that takes the place of its value. */
  columns: z.record(z.string(), z.string()).default({}),
});

/** By the table's quoted name. */
export type LeftOut = Map<string, z.infer<typeof ruleSchema>>;

export async function readLeftOut(sets: MigrationSet[]): Promise<LeftOut> {
  const leftOut: LeftOut = new Map();
  for (const { schema, folder } of sets) {
    const file = new URL(LEFT_OUT, folder);
    if (!existsSync(file)) continue;
    const rules = z.record(z.string(), ruleSchema).parse(JSON.parse(await readFile(file, 'utf8')));
    for (const [name, rule] of Object.entries(rules)) leftOut.set(quoted({ schema, name }), rule);
  }
  return leftOut;
}

/** The query for what a backup keeps of a table. */
export function keptOf(table: Table, leftOut: LeftOut): string {
  const { rows = 'false', columns = {} } = leftOut.get(quoted(table)) ?? {};
  const values = table.columns.map((column) => columns[column] ?? pg.escapeIdentifier(column));
  return `SELECT ${values.join(', ')} FROM ONLY ${quoted(table)} WHERE (${rows}) IS NOT TRUE`;
}

/** An earlier release's backup has all of it, and what took a value's place is known to whoever has the file. */
export async function removeLeftOut(client: pg.Client, leftOut: LeftOut): Promise<void> {
  for (const [table, { rows, columns }] of leftOut) {
    if (rows) await client.query(`DELETE FROM ${table} WHERE ${rows}`);
    for (const [column, value] of Object.entries(columns))
      await client.query(`UPDATE ${table} SET ${pg.escapeIdentifier(column)} = ${value}`);
  }
}
