import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { MINUTE_MS } from '@atrium/time';
import { clockTimes } from '../attendance/attendance.js';
import { middleOf } from '../attendance/judge-day.js';
import type { JudgedDay } from '../attendance/judged-days.js';
import { applyCorrection, type CorrectedTimes } from '../attendance/punches.js';
import { DAY_MINUTES } from '../calendar/shifts.js';
import { momentOf } from '../calendar/work-days.js';
import { messages as people } from '../people/messages.js';
import { messages } from './messages.js';

type Day = Pick<JudgedDay, 'day' | 'window' | 'shift' | 'punches'>;

/** Reads times of day as moments of that working day, which may reach past midnight, and checks the result. */
export function readTimes(
  judged: Day,
  given: { clockIn?: string; clockOut?: string },
  now: number,
): CorrectedTimes {
  const { day, window, shift, punches } = judged;
  const date = format.date(day.date.toString());
  const inFuture = new Refusal({
    code: 'in_the_future',
    reason: messages.inFuture({ date }),
    nextStep: messages.onlyThePast(),
  });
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
  if (toTheMinute(result) === toTheMinute(punches)) {
    throw new Refusal({
      code: 'nothing_to_correct',
      reason: messages.unchanged({ date }),
      nextStep: people.nothingToDo(),
    });
  }
  return { clockIn, clockOut };
}

/** A working day can be longer than 24 hours, so a time may occur in it twice. The date's own comes first. */
function momentsOf({ day, window }: Day, time: string): number[] {
  const minutes = Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  const moments = [0, DAY_MINUTES, -DAY_MINUTES]
    .map((offset) => momentOf(day, minutes + offset))
    .filter((at) => at >= window.start && at < window.end);
  if (moments.length > 0) return moments;
  const reason = messages.notInDay({ time, date: format.date(day.date.toString()) });
  throw new Refusal({ code: 'outside_the_day', reason, nextStep: messages.giveTimes() });
}

function endOf(judged: Day, time: string, start: number | undefined): number {
  const end = momentsOf(judged, time).find((at) => at - (start ?? 0) >= MINUTE_MS);
  if (end !== undefined) return end;
  const reason = messages.endBeforeStart({
    time,
    start: clockTimes([start ?? 0], judged.day.office.timeZone).join(''),
  });
  throw new Refusal({ code: 'end_before_start', reason, nextStep: messages.giveTimes() });
}

function missing(argument: 'clockIn' | 'clockOut'): Refusal {
  return new Refusal({
    code: 'missing_arguments',
    status: 400,
    reason: messages.timeMissing({ missing: argument }),
    nextStep: messages.giveTimes(),
    missing: [argument],
  });
}
