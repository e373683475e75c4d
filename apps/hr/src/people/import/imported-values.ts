import { hash } from 'node:crypto';
import type { Db } from '../../db.js';

/** What files have said of some people, as digests. A file that says it again brings no news. */
export class ImportedValues {
  private readonly added = new Map<string, string[]>();

  private constructor(private readonly known: Map<string, string[]>) {}

  static async load(db: Db, ids: string[]): Promise<ImportedValues> {
    const rows = await db.importedValues.findMany({ where: { employeeId: { in: ids } } });
    return new ImportedValues(new Map(rows.map(({ employeeId, digests }) => [employeeId, digests])));
  }

  has(id: string, statement: string): boolean {
    return this.known.get(id)?.includes(digestOf(id, statement)) ?? false;
  }

  add(id: string, statements: string[]): void {
    const fresh = statements.filter((each) => !this.has(id, each)).map((each) => digestOf(id, each));
    if (fresh.length > 0) this.added.set(id, fresh);
  }

  async save(db: Db): Promise<void> {
    const rows = JSON.stringify([...this.added].map(([id, digests]) => ({ id, digests })));
    await db.$executeRaw`
      INSERT INTO imported_values (employee_id, digests)
      SELECT * FROM json_to_recordset(${rows}::json) AS given (id uuid, digests text[])
      ON CONFLICT (employee_id) DO UPDATE SET digests = imported_values.digests || excluded.digests`;
  }
}

const digestOf = (id: string, statement: string): string =>
  hash('sha256', id + statement, 'base64url').slice(0, 12);
