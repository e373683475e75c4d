import { field, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { MINUTE_MS } from '@atrium/time';
import { clockTimes } from '../attendance/attendance.js';
import { middleOf } from '../attendance/judge-day.js';
import type { JudgedDay } from '../attendance/judged-days.js';
import { applyCorrection, type CorrectedTimes } from '../attendance/punches.js';
import { DAY_MINUTES } from '../calendar/shifts.js';
import { momentOf } from '../calendar/work-days.js';
import { messages as common } from '../common/messages.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

type Day = Pick<JudgedDay, 'day' | 'window' | 'shift' | 'punches'>;

/** Reads times of day as moments of that working day, which may reach past midnight, and checks the result. */
export function readTimes(
  judged: Day,
  given: { clockIn?: string; clockOut?: string },
  now: number,
): CorrectedTimes {
  const { day, window, shift, punches } = judged;
  const date = format.date(day.date.toString());
  const inFuture = refuse.inFuture({ date });
  if (window.start > now) throw inFuture;

  const lacksOnlyEnd = punches.length % 2 === 1 && (punches[0] ?? 0) < middleOf(shift ?? window);
  if (!given.clockIn && !given.clockOut) throw missing(lacksOnlyEnd ? 'clockOut' : 'clockIn');
  const clockIn = given.clockIn ? momentsOf(judged, given.clockIn)[0] : undefined;
  const clockOut = given.clockOut ? endOf(judged, given.clockOut, clockIn ?? punches[0]) : undefined;
  if (Math.max(clockIn ?? 0, clockOut ?? 0) > now) throw inFuture;

  const result = applyCorrection(punches, { clockIn, clockOut });
  const isOver = now >= (shift ?? window).end;
  if (result.length % 2 === 1 && (isOver || clockOut)) throw missing(clockIn ? 'clockOut' : 'clockIn');
  const toTheMinute = (moments: number[]): string => moments.map((at) => Math.floor(at / MINUTE_MS)).join();
  if (toTheMinute(result) === toTheMinute(punches)) throw refuse.unchanged({ date });
  return { clockIn, clockOut };
}

/** A working day can be longer than 24 hours, so a time may occur in it twice. The date's own comes first. */
function momentsOf({ day, window }: Day, time: string): number[] {
  const minutes = Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  const moments = [0, DAY_MINUTES, -DAY_MINUTES]
    .map((offset) => momentOf(day, minutes + offset))
    .filter((at) => at >= window.start && at < window.end);
  if (moments.length > 0) return moments;
  throw refuse.notInDay({ time, date: format.date(day.date.toString()) });
}

function endOf(judged: Day, time: string, start: number | undefined): number {
  const end = momentsOf(judged, time).find((at) => at - (start ?? 0) >= MINUTE_MS);
  if (end !== undefined) return end;
  throw refuse.endBeforeStart({
    time,
    start: clockTimes([start ?? 0], judged.day.office.timeZone).join(''),
  });
}

function missing(argument: 'clockIn' | 'clockOut'): Refusal {
  return refuse.timeMissing({ missing: argument }, { missing: [argument] });
}

export const dayFields = {
  date: field.date(common.date(), 'The working day. A night shift counts on the day that it began.', {
    direction: 'past',
  }),
  clockIn: field
    .time(messages.clockIn(), 'HH:mm at which work began. Leave out if that punch is right.')
    .optional(),
  clockOut: field
    .time(messages.clockOut(), 'HH:mm at which work ended. Leave out if that punch is right.', {
      endOf: 'clockIn',
    })
    .optional(),
};
