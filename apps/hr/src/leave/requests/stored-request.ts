import type { Locale } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { Refusal } from '@atrium/mcp-kit';
import { fromDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Db } from '../../db.js';
import type { Prisma } from '../../generated/prisma/client.js';
import { LeaveStatus } from '../../generated/prisma/enums.js';
import { type Employee, ownerSchema } from '../../people/employees.js';
import { countDays, HALVES } from '../charge.js';
import { typeName } from '../leave-types.js';
import { lockAccount } from '../ledger/accounts.js';
import { refusals } from '../refusals.js';

export const requestSchema = z.object({
  id: z.string(),
  revision: z.string(),
  employee: ownerSchema,
  status: z.enum(LeaveStatus),
  type: z.string(),
  typeName: z.string(),
  from: z.string(),
  to: z.string(),
  half: z.enum(HALVES).optional(),
  days: z.number(),
  note: z.string().optional(),
  /** From whoever decided it. */
  comment: z.string().optional(),
});
export type LeaveRequest = z.infer<typeof requestSchema>;

export const WHOLE_REQUEST = {
  type: true,
  days: { orderBy: { date: 'asc' } },
  employee: { select: { id: true, name: true, staffNumber: true } },
} satisfies Prisma.LeaveRequestInclude;
export type RequestRow = Prisma.LeaveRequestGetPayload<{ include: typeof WHOLE_REQUEST }>;

export const isoDate = (column: Date): string => fromDateColumn(column).toString();

export function toRequest(row: RequestRow, locale: Locale): LeaveRequest {
  return {
    id: row.id,
    revision: String(row.revision),
    employee: row.employee,
    status: row.status,
    type: row.typeCode,
    typeName: typeName(row.type)(locale),
    from: isoDate(row.firstDay),
    to: isoDate(row.lastDay),
    half: row.half ?? undefined,
    days: countDays(row.days),
    note: row.note ?? undefined,
    comment: row.comment ?? undefined,
  };
}

export function requestNotFound(): Refusal {
  return new Refusal({
    code: 'leave_not_found',
    status: 404,
    reason: refusals.notFound(),
    nextStep: refusals.pickFromList(),
  });
}

/** The request as it stands once its owner's account is locked. The caller's access is yet to be checked. */
export async function lockRequest(db: Db, id: string): Promise<{ row: RequestRow; owner: Employee }> {
  const found =
    isUuid(id) && (await db.leaveRequest.findUnique({ where: { id }, select: { employeeId: true } }));
  if (!found) throw requestNotFound();
  const owner = await lockAccount(db, found.employeeId);
  return { owner, row: await db.leaveRequest.findUniqueOrThrow({ where: { id }, include: WHOLE_REQUEST }) };
}
