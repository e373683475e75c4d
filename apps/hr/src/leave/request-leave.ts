import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { type CalendarDay, calendarOf } from '../calendar/work-days.js';
import type { Context } from '../db.js';
import type { Employee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { isBefore, todayOf } from '../people/history.js';
import { balancesOf } from './balances.js';
import { bookedDays } from './booked-days.js';
import { type ChargedDay, chargedDays, clashes, countDays, daysByYear, type Half, HALVES } from './charge.js';
import { type LeaveType, loadLeaveTypes, pickLeaveType } from './leave-types.js';
import { dayCount } from './messages.js';
import { refusals } from './refusals.js';

export interface LeaveWish {
  from: string;
  to: string;
  type: string;
  half?: Half;
  note?: string;
}

export const leaveRequestSchema = z.object({
  id: z.string(),
  days: z.number(),
  status: z.string(),
  type: z.string(),
  typeName: z.string(),
  from: z.string(),
  to: z.string(),
  half: z.enum(HALVES).optional(),
  note: z.string().optional(),
  /** The days that it charges. */
  dates: z.array(z.string()),
  /** What each year gives, and has left afterwards: null for a type with no balance. */
  years: z.array(z.object({ year: z.number(), days: z.number(), available: z.number().nullable() })),
  holidays: z.array(z.object({ date: z.string(), name: z.string() })),
});
export type LeaveRequest = z.infer<typeof leaveRequestSchema>;

interface Period {
  from: Temporal.PlainDate;
  to: Temporal.PlainDate;
}

const LONGEST_DAYS = 366;

export async function requestLeave(context: Context, wish: LeaveWish): Promise<LeaveRequest> {
  const { db, now, caller } = context;
  const employee = await ownRecord(context);
  const type = pickLeaveType(await loadLeaveTypes(db), wish.type);
  const period = { from: Temporal.PlainDate.from(wish.from), to: Temporal.PlainDate.from(wish.to) };
  checkShape(period, wish.half);
  checkReach(period, type, todayOf(employee, now));
  const calendar = await calendarOf(employee, period.from, period.to);
  const days = chargedDays(calendar, wish.half ?? null);
  checkCalendar(calendar, days, wish);

  // One person's requests take turns, so each sees the days that the one before it took.
  await db.$executeRaw`SELECT FROM employees WHERE id = ${employee.id}::uuid FOR NO KEY UPDATE`;
  await checkFree(context, employee, period, days);
  const years: LeaveRequest['years'] = [];
  for (const share of daysByYear(days)) {
    years.push({ ...share, available: await drawOn(context, employee, type, share) });
  }

  const { id, status } = await db.leaveRequest.create({
    data: {
      employeeId: employee.id,
      typeCode: type.code,
      firstDay: toDateColumn(period.from),
      lastDay: toDateColumn(period.to),
      note: wish.note,
      status: type.needsApproval ? 'pending' : 'approved',
      requestedAt: toTimeColumn(now),
      days: { createMany: { data: days.map(({ date, half }) => ({ date: toDateColumn(date), half })) } },
    },
  });
  return {
    ...wish,
    id,
    status,
    years,
    type: type.code,
    typeName: type.name(caller.locale),
    days: countDays(days),
    dates: days.map(({ date }) => date.toString()),
    holidays: calendar.flatMap(({ date, shift, holiday }) =>
      shift && holiday ? [{ date: date.toString(), name: holiday[caller.locale] }] : [],
    ),
  };
}

function checkShape({ from, to }: Period, half: Half | undefined): void {
  if (isBefore(to, from)) {
    const dates = { from: format.date(from.toString()), to: format.date(to.toString()) };
    throw new Refusal({
      code: 'end_before_start',
      reason: refusals.endBeforeStart(dates),
      nextStep: refusals.checkDates(),
    });
  }
  if (from.until(to).days >= LONGEST_DAYS) {
    throw new Refusal({
      code: 'leave_too_long',
      reason: refusals.tooLong({ days: LONGEST_DAYS }),
      nextStep: refusals.checkDates(),
    });
  }
  if (half && !from.equals(to)) {
    throw new Refusal({
      code: 'half_day_range',
      reason: refusals.halfOfRange(),
      nextStep: refusals.askSeparately(),
    });
  }
}

function checkReach({ from, to }: Period, type: LeaveType, today: Temporal.PlainDate): void {
  const earliest = today.subtract({ days: type.backdateDays });
  if (isBefore(from, earliest)) {
    throw new Refusal({
      code: 'leave_too_old',
      reason: refusals.tooOld({ type: type.name, earliest: format.date(earliest.toString()) }),
      nextStep: refusals.checkDatesOrAskHr(),
    });
  }
  if (to.year > today.year + 1) {
    throw new Refusal({
      code: 'leave_too_far_ahead',
      reason: refusals.tooFarAhead({ year: String(today.year + 1) }),
      nextStep: refusals.checkDates(),
    });
  }
}

function checkCalendar(calendar: CalendarDay[], days: ChargedDay[], { from, to }: LeaveWish): void {
  const outside = calendar.find(({ employed }) => !employed);
  if (outside) {
    throw new Refusal({
      code: 'outside_employment',
      reason: refusals.notEmployed({ date: format.date(outside.date.toString()) }),
      nextStep: refusals.checkDatesOrAskHr(),
    });
  }
  if (days.length === 0) {
    throw new Refusal({
      code: 'no_working_days',
      reason: refusals.noWorkingDays({ dates: format.dates(from, to) }),
      nextStep: refusals.pickWorkingDay(),
    });
  }
}

async function checkFree(
  { db }: Context,
  employee: Employee,
  { from, to }: Period,
  days: ChargedDay[],
): Promise<void> {
  const taken = clashes(days, await bookedDays(db, employee.id, from, to));
  const [first, ...others] = new Set(taken.map(({ date }) => date.toString()));
  if (!first) return;
  throw new Refusal({
    code: 'leave_overlaps',
    status: 409,
    reason: refusals.overlaps({ date: format.date(first), others: others.length }),
    nextStep: refusals.pickFreeDays(),
  });
}

/** Returns what the year will have left, or null for a type with no balance. */
async function drawOn(
  context: Context,
  employee: Employee,
  type: LeaveType,
  { year, days }: { year: number; days: number },
): Promise<number | null> {
  const [balance] = type.yearlyDays === null ? [] : await balancesOf(context, employee, [type], year);
  if (!balance) return null;
  const { available, pending, ungranted } = balance;
  if (days > available) {
    throw new Refusal({
      code: 'insufficient_balance',
      reason: refusals.notEnough({
        type: type.name,
        year: String(year),
        asked: dayCount(days),
        available: dayCount(available),
        pending,
      }),
      nextStep: refusals.askForFewer(),
    });
  }
  // Once leave rests on an allowance it is written down, so a later change of policy leaves it alone.
  if (ungranted) {
    await context.db.leaveEntry.create({
      data: {
        employeeId: employee.id,
        typeCode: type.code,
        kind: 'grant',
        effectiveOn: toDateColumn(ungranted.effectiveOn),
        days: ungranted.days,
      },
    });
  }
  return Math.round((available - days) * 100) / 100;
}
