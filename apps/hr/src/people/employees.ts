import { fromDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Db } from '../db.js';
import type { History } from './history.js';

export interface Employee extends History {
  id: string;
  staffNumber: string;
  name: string;
  email: string;
  locale: string;
}

/** Whose records a result holds. */
export const ownerSchema = z.object({ id: z.string(), name: z.string(), staffNumber: z.string() });

export async function loadEmployees(db: Db, ids: string[]): Promise<Employee[]> {
  const rows = await db.employee.findMany({
    where: { id: { in: ids } },
    omit: { searchWords: true },
    include: {
      employments: { orderBy: { firstDay: 'asc' } },
      placements: {
        orderBy: { validFrom: 'asc' },
        include: { office: true, schedule: { include: { shifts: true } } },
      },
    },
  });
  return rows.map((row) => ({
    ...row,
    employments: row.employments.map(({ firstDay, lastDay }) => ({
      firstDay: fromDateColumn(firstDay),
      lastDay: lastDay && fromDateColumn(lastDay),
    })),
    placements: row.placements.map((placement) => ({
      ...placement,
      validFrom: fromDateColumn(placement.validFrom),
      office: { ...placement.office, recordsFrom: fromDateColumn(placement.office.recordsFrom) },
    })),
  }));
}
