import type { Locale } from '@atrium/contracts';
import { z } from 'zod';
import { isoDate } from '../../common/dates.js';
import type { Prisma } from '../../generated/prisma/client.js';
import { LeaveStatus } from '../../generated/prisma/enums.js';
import { ownerSchema } from '../../people/employees.js';
import { countDays, HALVES } from '../charge.js';
import { typeName } from '../leave-types.js';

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
