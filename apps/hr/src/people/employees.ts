import { fromDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { History, Placement } from '../calendar/history.js';
import type { Db } from '../db.js';
import { loadOffices } from '../organisation/offices.js';

export interface StoredPlacement extends Placement {
  title: string;
  pinned: string[];
  schedule: Placement['schedule'] & { id: string; name: string };
}

export interface Employee extends History {
  id: string;
  staffNumber: string;
  name: string;
  preferredName: string | null;
  phone: string | null;
  email: string;
  locale: string;
  version: number;
  placements: StoredPlacement[];
}

/** Whose records a result holds. */
export const ownerSchema = z.object({ id: z.string(), name: z.string(), staffNumber: z.string() });

/** In the order of their ids. */
export async function loadEmployees(db: Db, ids: string[]): Promise<Employee[]> {
  const rows = await db.employee.findMany({
    where: { id: { in: ids } },
    omit: { searchWords: true, announceAt: true },
    include: {
      employments: { orderBy: { firstDay: 'asc' } },
      placements: { orderBy: { validFrom: 'asc' }, include: { schedule: { include: { shifts: true } } } },
    },
  });
  const officeIds = new Set(rows.flatMap(({ placements }) => placements.map(({ officeId }) => officeId)));
  const offices = new Map((await loadOffices(db, [...officeIds])).map((office) => [office.id, office]));
  const employees = new Map<string, Employee>();
  for (const row of rows) {
    employees.set(row.id, {
      ...row,
      employments: row.employments.map(({ firstDay, lastDay }) => ({
        firstDay: fromDateColumn(firstDay),
        lastDay: lastDay && fromDateColumn(lastDay),
      })),
      placements: row.placements.flatMap((placement) => {
        const office = offices.get(placement.officeId);
        return office ? [{ ...placement, office, validFrom: fromDateColumn(placement.validFrom) }] : [];
      }),
    });
  }
  return [...new Set(ids)].flatMap((id) => employees.get(id.toLowerCase()) ?? []);
}

/** For an id that the database itself gave. */
export async function loadEmployee(db: Db, id: string): Promise<Employee> {
  const [employee] = await loadEmployees(db, [id]);
  if (!employee) throw new Error(`No employee has the id ${id}`);
  return employee;
}

/** One person's requests take turns, so that each sees what the one before it did. */
export async function lockEmployee(db: Db, id: string): Promise<void> {
  await db.$executeRaw`SELECT FROM employees WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
