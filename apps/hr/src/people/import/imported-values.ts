import { hash } from 'node:crypto';
import type { Db } from '../../db.js';
import type { Part, Parts } from './statements.js';

/**
 * What files have said of some people, and the value that the last one left in each part of a record, as digests.
 * Together they tell when a row would undo a change by hand.
 */
export class ImportedValues {
  private readonly changed = new Map<string, string[]>();

  private constructor(private readonly known: Map<string, string[]>) {}

  static async load(db: Db, ids: string[]): Promise<ImportedValues> {
    const rows = await db.importedValues.findMany({ where: { employeeId: { in: ids } } });
    return new ImportedValues(new Map(rows.map(({ employeeId, digests }) => [employeeId, digests])));
  }

  wasSaid(id: string, statement: string): boolean {
    return this.known.get(id)?.includes(digestOf(id, statement)) ?? false;
  }

  isFromFile(id: string, part: Part, record: Parts): boolean {
    return this.known.get(id)?.includes(valueOf(id, part, record)) ?? false;
  }

  /** The statements that were taken, and the record as they left it. */
  add(id: string, statements: Map<Part, string>, record: Parts): void {
    const known = this.known.get(id) ?? [];
    const fresh = [...statements].flatMap(([part, said]) => [digestOf(id, said), valueOf(id, part, record)]);
    if (fresh.every((digest) => known.includes(digest))) return;
    const parts = [...statements.keys()];
    const kept = known.filter((digest) => !parts.some((part) => digest.startsWith(`${part}:`)));
    this.changed.set(id, [...new Set([...kept, ...fresh])]);
  }

  async save(db: Db): Promise<void> {
    const rows = JSON.stringify([...this.changed].map(([id, digests]) => ({ id, digests })));
    await db.$executeRaw`
      INSERT INTO imported_values (employee_id, digests)
      SELECT * FROM json_to_recordset(${rows}::json) AS given (id uuid, digests text[])
      ON CONFLICT (employee_id) DO UPDATE SET digests = excluded.digests`;
  }
}

const digestOf = (id: string, text: string): string => hash('sha256', id + text, 'base64url').slice(0, 12);
const valueOf = (id: string, part: Part, record: Parts): string =>
  `${part}:${digestOf(id, record[part] ?? '')}`;
