import { idsOf } from '../../common/records.js';
import type { Db } from '../../db.js';
import type { LeaveChangeCause } from '../../generated/prisma/enums.js';
import type { Employee } from '../../people/employees.js';
import { lockAccounts } from '../ledger/accounts.js';

/** Something that leave rests on is different from `since` to `until`. Dates are ISO strings. */
export interface Change {
  cause: LeaveChangeCause;
  since: string;
  until: string;
}

type Noted = Change & { employeeId: string | null; officeId: string | null };

export const ALWAYS = { since: '1900-01-01', until: '9999-12-31' };

/** Up to this many new people get their ledger at once. Timed work opens those of a larger import. */
const MOST_NEW_LEDGERS = 100;

/** A fact about the person themselves, which holds also where their leave is closed. */
export const isPersonal = ({ cause }: Change): boolean => ['first_day', 'last_day', 'leave'].includes(cause);
export const affectsDays = ({ cause }: Change): boolean => !cause.startsWith('allowance');
export const affectsEarning = ({ cause }: Change): boolean => cause !== 'calendar' && cause !== 'leave';

export interface Changes {
  /** Those whose leave may rest on any of them, by name, with their accounts locked. */
  employeeIds: string[];
  of(employee: Employee): Change[];
}

/** Takes what the triggers noted in this transaction. */
export async function takeChanges(db: Db): Promise<Changes | undefined> {
  const noted = await db.$queryRaw<Noted[]>`
    WITH taken AS (DELETE FROM leave_changes WHERE tx = txid_current() RETURNING *)
    SELECT DISTINCT cause::text, employee_id AS "employeeId", office_id AS "officeId", since::text,
      coalesce(until::text, ${ALWAYS.until}) AS until
    FROM taken`;
  if (noted.length === 0) return undefined;

  const byOwner = Map.groupBy(noted, ({ employeeId, officeId }) => employeeId ?? officeId);
  const calendars = noted.filter(({ cause }) => cause === 'calendar');
  const [everyone, direct] = [
    await peopleIn(db, noted),
    await peopleIn(
      db,
      noted.filter(({ cause }) => cause !== 'calendar'),
    ),
  ];
  // All of them, so that leave which is being asked for is either seen here, or waits and sees the change.
  await lockAccounts(db, everyone);
  const dates = calendars.flatMap(({ since, until }) => [since, until]).toSorted();
  const touched = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM employees AS person
    WHERE id IN (SELECT unnest(${direct}::uuid[])) AND (${direct.length <= MOST_NEW_LEDGERS}
        OR EXISTS (SELECT FROM leave_ledgers_due WHERE employee_id = person.id)
        OR EXISTS (SELECT FROM leave_reviews WHERE employee_id = person.id))
      OR id IN (
        SELECT employee_id FROM leave_requests
        WHERE employee_id IN (SELECT unnest(${everyone}::uuid[])) AND (status IN ('pending', 'approved') OR lapsed_from IS NOT NULL)
          AND last_day >= ${dates[0] ?? null}::date AND first_day <= ${dates.at(-1) ?? null}::date)
    ORDER BY name, id`;
  return {
    employeeIds: idsOf(touched),
    of: ({ id, placements }) =>
      [null, id, ...new Set(placements.map(({ office }) => office.id))].flatMap(
        (owner) => byOwner.get(owner) ?? [],
      ),
  };
}

async function peopleIn(db: Db, noted: Noted[]): Promise<string[]> {
  const isForAll = noted.some(({ employeeId, officeId }) => !employeeId && !officeId);
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT employee_id AS id FROM placements
    WHERE ${isForAll} OR employee_id = ANY(${noted.flatMap(({ employeeId }) => employeeId ?? [])}::uuid[])
      OR office_id = ANY(${[...new Set(noted.flatMap(({ officeId }) => officeId ?? []))]}::uuid[])`;
  return idsOf(rows);
}
