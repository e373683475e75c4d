import { type AgendaDraft, button, defineAgenda } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import { todayOf } from '../calendar/history.js';
import type { Period } from '../common/dates.js';
import type { Context } from '../db.js';
import { ownRecord } from '../people/find-employee.js';
import { spansOf } from './attendance-card.js';
import { clockTimes, needsFixing } from './attendance.js';
import { type JudgedDay, judgeDaysOf } from './judged-days.js';
import { messages } from './messages.js';

/** About one run of payroll. An older day can still be corrected, but is no longer brought up. */
const DAYS_BACK = 31;

async function daysWithLeaveAskedFor(
  { db, employeeId }: Context,
  { from, to }: Period,
): Promise<Set<string>> {
  const days = await db.leaveDay.findMany({
    where: {
      request: { employeeId, status: 'pending' },
      date: { gte: toDateColumn(from), lte: toDateColumn(to) },
    },
  });
  return new Set(days.map(({ date }) => fromDateColumn(date).toString()));
}

function itemOf({ day, status, punches, shift, window }: JudgedDay): AgendaDraft {
  const date = day.date.toString();
  const isAbsent = status === 'absent';
  const times = spansOf(clockTimes(punches, day.office.timeZone));
  return {
    id: date,
    title: isAbsent ? messages.absent() : messages.incomplete(),
    summary: isAbsent
      ? messages.noPunches({ date: format.date(date) })
      : messages.onlyPunches({ date: format.date(date), times }),
    needs: 'action',
    at: new Date((shift ?? window).start),
    buttons: [
      button(messages.fix(), 'hr_request_correction', { date }),
      isAbsent && button(messages.askForLeave(), 'hr_request_leave', { from: date, to: date }),
    ],
  };
}

/** Once a correction or leave is asked for, the day waits for the manager and not for its owner. */
export const attendanceAgenda = defineAgenda({
  name: 'hr_list_attendance_agenda',
  async load(context) {
    const employee = await ownRecord(context);
    const to = todayOf(employee, context.now);
    const period = { from: to.subtract({ days: DAYS_BACK }), to };
    const days = await judgeDaysOf(context, employee, period);
    const askedFor = await daysWithLeaveAskedFor(context, period);
    return days
      .filter((day) => needsFixing(day) && day.correction !== 'pending')
      .filter(({ status, day }) => status !== 'absent' || !askedFor.has(day.date.toString()))
      .map(itemOf);
  },
});
