import type { Db } from '../../db.js';
import type { CheckedPayslip } from './check-payslip.js';

export interface Draft {
  /** Null if it was entered by hand. */
  importId: string | null;
  payslip: CheckedPayslip;
}

/** For when the import of the present draft is withdrawn. Lock the month first, as for the others here. */
export async function keepSpares(db: Db, month: string, drafts: Draft[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO spare_drafts (employee_id, month, import_id, payslip)
    SELECT (payslip ->> 'employeeId')::uuid, ${`${month}-01`}::date, "importId", payslip
    FROM jsonb_to_recordset(${JSON.stringify(drafts)}::jsonb) AS given ("importId" uuid, payslip jsonb)`;
}

/** Each person's newest, by their id. */
export async function takeSpares(db: Db, month: string, employeeIds: string[]): Promise<Map<string, Draft>> {
  const drafts = await db.$queryRaw<Draft[]>`
    DELETE FROM spare_drafts WHERE id IN (
      SELECT max(id) FROM spare_drafts
      WHERE month = ${`${month}-01`}::date AND employee_id = ANY(${employeeIds}::uuid[]) GROUP BY employee_id)
    RETURNING import_id AS "importId", payslip`;
  return new Map(drafts.map((draft) => [draft.payslip.employeeId, draft]));
}

export async function dropSpares(db: Db, month: string, employeeIds: string[]): Promise<void> {
  await db.$executeRaw`
    DELETE FROM spare_drafts WHERE month = ${`${month}-01`}::date AND employee_id = ANY(${employeeIds}::uuid[])`;
}
