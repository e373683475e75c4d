import type { CompanyDay } from '../../calendar/history.js';
import type { Db } from '../../db.js';

export interface ImportedDay extends Omit<CompanyDay, 'version'> {
  date: string;
}

/** The import takes over even a day that it does not change, so that the day outlasts an earlier import. */
export async function storeDays(
  db: Db,
  importId: string,
  officeId: string,
  days: ImportedDay[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO replaced_company_days (office_id, date, kind, name, import_id)
    SELECT office_id, date, kind, name, import_id FROM company_days
    WHERE office_id = ${officeId}::uuid AND date = ANY(${days.map(({ date }) => date)}::text[]::date[])`;
  await db.$executeRaw`
    INSERT INTO company_days AS old (office_id, date, kind, name, import_id)
    SELECT ${officeId}::uuid, date, kind, name, ${importId}::uuid
    FROM json_to_recordset(${JSON.stringify(days)}::json) AS given (date date, kind company_day_kind, name text)
    ON CONFLICT (office_id, date) DO UPDATE SET kind = excluded.kind, name = excluded.name, import_id = excluded.import_id,
      version = old.version + ((old.kind, old.name) <> (excluded.kind, excluded.name))::int`;
}

/** Each of the import's days becomes what it was before. Gives how many that changes. */
export async function withdrawDays(db: Db, importId: string): Promise<number> {
  await db.replacedCompanyDay.deleteMany({ where: { importId } });
  const restored = await db.$queryRaw<{ differs: boolean }[]>`
    WITH earlier AS (
      DELETE FROM replaced_company_days WHERE id IN (
        SELECT max(id) FROM replaced_company_days JOIN company_days USING (office_id, date)
        WHERE company_days.import_id = ${importId}::uuid GROUP BY office_id, date)
      RETURNING *
    ), compared AS (
      SELECT earlier.*, (earlier.kind, earlier.name) <> (day.kind, day.name) AS differs
      FROM earlier JOIN company_days AS day USING (office_id, date)
    )
    UPDATE company_days AS day
    SET kind = compared.kind, name = compared.name, import_id = compared.import_id, version = version + differs::int
    FROM compared WHERE day.office_id = compared.office_id AND day.date = compared.date RETURNING differs`;
  const { count } = await db.companyDay.deleteMany({ where: { importId } });
  return count + restored.filter(({ differs }) => differs).length;
}
