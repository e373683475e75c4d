import { requireScope, requireVersion } from '@atrium/mcp-kit';
import { z } from 'zod';
import { lines } from '../common/typed-text.js';
import type { Context, Db } from '../db.js';
import { lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { readContact } from './values.js';

export const PARTS = ['address', 'emergencyContact'] as const;
export type Part = (typeof PARTS)[number];
export type PrivateDetails = Record<Part, string | null>;

/** Long enough that a form gives it several lines. */
export const detailText = z.string().trim().min(1).max(600);

export async function loadPrivateDetails(
  db: Db,
  employeeId: string,
): Promise<PrivateDetails & { version: number }> {
  const row = await db.privateDetails.findUnique({ where: { employeeId }, omit: { employeeId: true } });
  return row ?? { address: null, emergencyContact: null, version: 0 };
}

/** Stores the caller's own, and names the parts that differ. Null empties a part, and undefined keeps it. */
export async function storePrivateDetails(
  context: Context,
  { address, emergencyContact }: Partial<PrivateDetails>,
  version?: string,
): Promise<Part[]> {
  // Whoever may not read them, as with an admin's link, may not replace them either.
  requireScope(context.caller, 'pay');
  const { db } = context;
  const { id: employeeId } = await ownRecord(context);
  await lockEmployee(db, employeeId);
  const before = await loadPrivateDetails(db, employeeId);
  requireVersion(version, before.version);
  const data = {
    address: address && (lines(address) || null),
    emergencyContact: emergencyContact && readContact(emergencyContact),
  };
  await db.privateDetails.upsert({
    where: { employeeId },
    create: { employeeId, ...data },
    update: { ...data, version: { increment: 1 } },
  });
  return PARTS.filter((part) => data[part] !== undefined && data[part] !== before[part]);
}
