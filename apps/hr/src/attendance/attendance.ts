import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { calendarOf } from '../calendar/work-days.js';
import type { Context } from '../db.js';
import { bookedDays } from '../leave/booked-days.js';
import { type Employee, ownerSchema } from '../people/employees.js';
import { todayOf } from '../people/history.js';
import { type DayStatus, judgeDay } from './judge-day.js';
import { workdaysOf } from './punches.js';

export const attendanceSchema = z.object({
  employee: ownerSchema,
  month: z.string(),
  daysPresent: z.number(),
  lateCount: z.number(),
  earlyLeaveCount: z.number(),
  absentCount: z.number(),
  incompleteCount: z.number(),
  workedMinutes: z.number(),
  days: z.array(
    z.object({
      date: z.string(),
      status: z.string(),
      workedMinutes: z.number(),
      lateMinutes: z.number().optional(),
      earlyMinutes: z.number().optional(),
      holiday: z.string().optional(),
    }),
  ),
});
export type Attendance = z.infer<typeof attendanceSchema>;

/** By default the month that it is in the person's office. Days outside their employment are left out. */
export async function attendanceOf(
  context: Context,
  employee: Employee,
  isoMonth?: string,
): Promise<Attendance> {
  const { db, now, caller } = context;
  const month = isoMonth ? Temporal.PlainYearMonth.from(isoMonth) : todayOf(employee, now).toPlainYearMonth();
  const [first, last] = [month.toPlainDate({ day: 1 }), month.toPlainDate({ day: month.daysInMonth })];
  const workdays = workdaysOf(await calendarOf(employee, first.subtract({ days: 1 }), last.add({ days: 1 })));

  const edges = workdays.flatMap(({ window }) => [window.start, window.end]);
  const at = { gte: new Date(Math.min(...edges)), lt: new Date(Math.max(...edges)) };
  const [punchRows, leave] = await Promise.all([
    db.punch.findMany({ where: { employeeId: employee.id, at }, select: { at: true } }),
    bookedDays(db, employee.id, first, last),
  ]);
  const punches = punchRows.map((punch) => punch.at.getTime());

  const days = workdays
    .filter(({ day }) => day.employed)
    .map((workday) => {
      const { date, holiday } = workday.day;
      const leaveThatDay = leave.filter((booked) => booked.date.equals(date));
      const verdict = judgeDay(workday, punches, leaveThatDay, now.epochMilliseconds);
      return {
        date: date.toString(),
        ...verdict,
        lateMinutes: verdict.lateMinutes || undefined,
        earlyMinutes: verdict.earlyMinutes || undefined,
        holiday: holiday?.[caller.locale],
      };
    });
  const count = (...statuses: DayStatus[]): number =>
    days.filter(({ status }) => statuses.includes(status)).length;
  return {
    employee,
    month: month.toString(),
    daysPresent: count('present', 'working', 'incomplete'),
    lateCount: days.filter((day) => day.lateMinutes).length,
    earlyLeaveCount: days.filter((day) => day.earlyMinutes).length,
    absentCount: count('absent'),
    incompleteCount: count('incomplete'),
    workedMinutes: days.reduce((total, day) => total + day.workedMinutes, 0),
    days,
  };
}
