import { hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { nameWords, theOneMeant } from '@atrium/directory';
import { requireVersion } from '@atrium/mcp-kit';
import { idsOf } from '../common/records.js';
import type { Context, Db } from '../db.js';
import { lockOrganisation } from '../organisation/checks.js';
import { type Employee, loadEmployees } from './employees.js';
import { refuse } from './refusals.js';

/** Managers see their reports' `time`, which is attendance and leave, but never their `pay` or their own `details`. */
export type Records = 'time' | 'pay' | 'details';

/** The call that names a person. It is offered again for each candidate when a name fits several. */
export interface Lookup {
  records: Records;
  tool: string;
  input: { employee?: string };
}

interface Candidate {
  id: string;
  name: string;
  staffNumber: string;
}

const ONESELF = new Set(['me', 'myself', 'self', '我', '本人', '我自己', 'ja', 'mnie']);

export const meansOneself = (query: string): boolean => ONESELF.has(query.toLowerCase());

export async function ownRecord(context: Context): Promise<Employee> {
  const { db, employeeId } = context;
  const [employee] = isUuid(employeeId) ? await loadEmployees(db, [employeeId]) : [];
  if (employee) return employee;
  throw refuse.noRecord();
}

/** The person whom a call is about. Someone whom the caller may not see is refused like someone unknown. */
export async function findEmployee(context: Context, lookup: Lookup): Promise<Employee> {
  const query = lookup.input.employee;
  if (!query || meansOneself(query)) return ownRecord(context);

  const visible = await keepVisible(context, lookup.records, await matching(context.db, query));
  const meant = theOneMeant(query, visible, (staffNumber) => ({
    tool: lookup.tool,
    arguments: { ...lookup.input, employee: staffNumber },
  }));
  const [employee] = meant ? await loadEmployees(context.db, [meant.id]) : [];
  if (employee) {
    context.named.set(query, employee.id);
    return employee;
  }
  if (lookup.records === 'pay') throw refuse.payNotVisible({ query, records: 'pay' });
  if (lookup.records === 'details') throw refuse.detailsNotVisible({ query });
  throw refuse.timeNotVisible({ query, records: 'time' });
}

/** For a change to someone's record. */
export async function findLocked(
  context: Context,
  tool: string,
  input: { employee: string; version?: string },
): Promise<Employee> {
  await lockOrganisation(context.db);
  const employee = await findEmployee(context, { records: 'time', tool, input });
  requireVersion(input.version, employee.version);
  return employee;
}

export async function matching(db: Db, query: string): Promise<Candidate[]> {
  const key = query.normalize('NFKC').toLowerCase();
  const exact = await db.$queryRaw<Candidate[]>`
    SELECT id, name, staff_number AS "staffNumber" FROM employees
    WHERE email = ${key} OR lower(ltrim(staff_number, '0')) = ltrim(${key}, '0')
       OR id = ${isUuid(key) ? key : null}::uuid`;
  const words = nameWords(query);
  if (exact.length > 0 || key.includes('@') || words.length === 0) return exact;
  return db.employee.findMany({
    where: { searchWords: { hasEvery: words } },
    select: { id: true, name: true, staffNumber: true },
    orderBy: { staffNumber: 'asc' },
  });
}

async function keepVisible(context: Context, records: Records, people: Candidate[]): Promise<Candidate[]> {
  const { caller } = context;
  if (hasRole(caller, 'hr')) return people;
  const others = idsOf(people).filter((id) => id !== caller.employeeId);
  const reports = records === 'time' && others.length > 0 ? await reportsAmong(context, others) : [];
  return people.filter(({ id }) => id === caller.employeeId || reports.includes(id));
}

/** Those who report to the caller today, directly or through other managers. */
export async function reportsAmong({ db, caller, now }: Context, ids: string[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE line (id, above) AS (
      SELECT id, id FROM unnest(${ids}::uuid[]) AS id
      UNION
      SELECT line.id, placement.manager_id FROM line, LATERAL (
        SELECT manager_id FROM placements
        WHERE employee_id = line.above AND valid_from <= ${now.toPlainDate().toString()}::date
        ORDER BY valid_from DESC LIMIT 1
      ) AS placement
    )
    SELECT id FROM line WHERE above::text = ${caller.employeeId}`;
  return idsOf(rows);
}
