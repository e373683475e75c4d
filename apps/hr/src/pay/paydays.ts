import { fromDateColumn, type Temporal, toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { isBefore, type Placement, placementOn, todayOf } from '../calendar/history.js';
import { calendarOf, isWorkingDay } from '../calendar/work-days.js';
import type { Context } from '../db.js';
import type { Employee } from '../people/employees.js';
import { PUBLISHED } from './payslips.js';

type Day = Temporal.PlainDate;

/** Longer than any run of holidays and weekends. */
const LONGEST_BREAK_DAYS = 14;
const BANK_WEEK = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, startMinute: 0, endMinute: 1440 }));

/** By the office's calendar and not the person's own week: a part-timer is paid with everyone else. */
export async function paydayIn(month: Day, day: number, placement: Placement): Promise<Day> {
  const due = month.with({ day });
  const from = due.subtract({ days: LONGEST_BREAK_DAYS });
  const office = {
    employments: [{ firstDay: from, lastDay: null }],
    placements: [{ ...placement, schedule: { ...placement.schedule, shifts: BANK_WEEK } }],
  };
  return (await calendarOf(office, from, due)).findLast(isWorkingDay)?.date ?? due;
}

/** The date on a published payslip counts before the office's rule. With neither, none is made up. */
export async function paydaysOf(
  { db, now }: Context,
  employee: Employee,
): Promise<{ today: Day; last?: Day; next?: Day }> {
  const today = todayOf(employee, now);
  const placement = placementOn(employee, today);
  const rule = await db.payday.findUnique({ where: { officeId: placement.office.id } });
  const payslips = await db.payslip.findMany({
    where: {
      employeeId: employee.id,
      ...PUBLISHED,
      paidOn: { gte: toDateColumn(today.subtract({ years: 1 })) },
    },
    select: { paidOn: true },
    orderBy: { version: 'desc' },
    distinct: 'month',
  });
  const paid = payslips.flatMap(({ paidOn }) => (paidOn ? [fromDateColumn(paidOn)] : []));

  const months = [-1, 0, 1, 2].map((offset) => today.with({ day: 1 }).add({ months: offset }));
  const byRule = rule ? await Promise.all(months.map((month) => paydayIn(month, rule.day, placement))) : [];
  const joined = employee.employments[0]?.firstDay ?? today;
  const expected = byRule.filter(
    (day) =>
      !isBefore(day, joined) && paid.every((other) => Math.abs(other.until(day).days) > LONGEST_BREAK_DAYS),
  );
  const days = [...paid, ...expected].toSorted((a, b) => b.until(a).days);
  return {
    today,
    last: days.findLast((day) => !isBefore(today, day)),
    next: days.find((day) => isBefore(today, day)),
  };
}

export const paydaySchema = z.object({
  office: z.object({ code: z.string(), name: z.string() }),
  day: z.number().nullable(),
  version: z.string(),
});
