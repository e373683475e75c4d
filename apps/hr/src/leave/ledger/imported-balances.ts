import { toDateColumn, toTimeColumn } from '@atrium/time';
import { type History, todayOf } from '../../calendar/history.js';
import { isoDate } from '../../common/dates.js';
import type { Context } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import type { LeaveType } from '../leave-types.js';
import { messages } from '../messages.js';
import type { AccountOf } from './accounts.js';
import { dayWithin } from './adjust.js';
import { type Account, total, yearOf, yearsOf } from './ledger.js';

/** What a file says is left of a year. */
export interface Statement {
  employee: Employee;
  type: LeaveType;
  year: number;
  days: number;
}

export type Corrected = 'allowance' | 'history' | undefined;

/** `earnedThen` is what it would be if nothing had happened to the person since that day. */
function earnedBy(account: Account, day: string, today: string): { earned: number; earnedThen: number } {
  const grantsOf = (history: History): number => {
    const { entries = [] } =
      yearsOf({ ...account, history }, today).find(({ year }) => year === yearOf(day)) ?? {};
    return total(entries.filter(({ kind, effectiveOn }) => kind === 'grant' && effectiveOn <= day));
  };
  const { employments, placements } = account.history;
  const begun = employments.filter(({ firstDay }, index) => index === 0 || firstDay.toString() <= day);
  const then = {
    employments: begun.map((spell) => (spell === begun.at(-1) ? { ...spell, lastDay: null } : spell)),
    placements: placements.filter(({ validFrom }, index) => index === 0 || validFrom.toString() < day),
  };
  return { earned: grantsOf(account.history), earnedThen: grantsOf(then) };
}

export async function storeStatements(
  { db, now }: Context,
  statements: Statement[],
  accountOf: AccountOf,
): Promise<void> {
  const rows = statements.map(({ employee, type, year, days }) => {
    const today = todayOf(employee, now);
    const day = dayWithin(year, today);
    const { earned, earnedThen } = earnedBy(accountOf(employee, type), day, today.toString());
    return {
      employee_id: employee.id,
      type_code: type.code,
      stated_on: day,
      year,
      days,
      earned,
      earned_then: earnedThen,
    };
  });
  await db.$executeRaw`
    INSERT INTO imported_balances SELECT * FROM json_populate_recordset(NULL::imported_balances, ${JSON.stringify(rows)}::json)
    ON CONFLICT (employee_id, type_code, year)
    DO UPDATE SET stated_on = excluded.stated_on, days = excluded.days, earned = excluded.earned,
      earned_then = excluded.earned_then`;
}

/**
 * An imported balance already counts all that was earned by its day. Where that is now put right, an
 * adjustment makes up the difference. Returns the people who got one.
 */
export async function keepStatements(
  { db, now, caller }: Context,
  { employees, types, accountOf }: { employees: Employee[]; types: LeaveType[]; accountOf: AccountOf },
  corrected: (employee: Employee, statedOn: string) => Corrected,
): Promise<Employee[]> {
  const byId = new Map(employees.map((employee) => [employee.id, employee]));
  const stored = await db.importedBalance.findMany({
    where: { employeeId: { in: [...byId.keys()] } },
    orderBy: { employeeId: 'asc' },
  });
  const moved = stored.flatMap((row) => {
    const [employee, type] = [byId.get(row.employeeId), types.find(({ code }) => code === row.typeCode)];
    if (!employee || !type) return [];
    const day = isoDate(row.statedOn);
    const right = earnedBy(accountOf(employee, type), day, todayOf(employee, now).toString());
    if (right.earned === row.earned && right.earnedThen === row.earnedThen) return [];
    const what = corrected(employee, day);
    const [was, is] =
      what === 'history' && row.earnedThen !== null
        ? [row.earnedThen, right.earnedThen]
        : [row.earned, right.earned];
    return [
      { row: { ...row, ...right }, employee, day, offset: what ? total([{ days: was }], [{ days: is }]) : 0 },
    ];
  });
  if (moved.length === 0) return [];

  await db.$executeRaw`
    UPDATE imported_balances SET earned = given.earned, earned_then = "earnedThen"
    FROM json_to_recordset(${JSON.stringify(moved.map(({ row }) => row))}::json)
      AS given ("employeeId" uuid, "typeCode" text, year int, earned float8, "earnedThen" float8)
    WHERE (employee_id, type_code, imported_balances.year) = ("employeeId", "typeCode", given.year)`;
  const kept = moved.filter(({ offset }) => offset !== 0);
  await db.leaveEntry.createMany({
    data: kept.map(({ row: { employeeId, typeCode }, day, offset }) => ({
      employeeId,
      typeCode,
      kind: 'adjustment',
      effectiveOn: toDateColumn(day),
      days: offset,
      reason: messages.kept()(caller.locale),
      recordedBy: caller.subject,
      recordedAt: toTimeColumn(now),
    })),
  });
  return [...new Set(kept.map(({ employee }) => employee))];
}
