import type { Clock, DayPart, Parts } from './parts.js';

/** Minutes from midnight. The end may pass 24 hours. */
export interface TimeOfDay {
  start: number;
  end?: number;
  /** Only a part of the day was named. */
  vague?: boolean;
}

const HOUR = 60;
const HALF_DAY = 12 * HOUR;
/** Without other clues 7 to 11 are in the morning, and 12 to 6 in the afternoon. */
const EARLIEST_OFFICE_HOUR = 7;
const HOURS_OF: Record<DayPart, [number, number]> = {
  dawn: [0, 6],
  morning: [8, 12],
  noon: [12, 13],
  afternoon: [12, 17],
  evening: [17, 21],
  night: [20, 24],
};

function isAfternoon(hour: number, dayPart: DayPart | undefined): boolean {
  if (dayPart === 'dawn') return false;
  if (dayPart === 'morning') return hour === 12;
  if (dayPart === 'night') return hour > 5 && hour < 12;
  if (dayPart === 'afternoon' || dayPart === 'evening') return true;
  return hour === 12 || hour < EARLIEST_OFFICE_HOUR;
}

function minutesOf({ hour, minute, exact }: Clock, dayPart: DayPart | undefined): number {
  if (exact) return hour * HOUR + minute;
  if (hour === 12 && (dayPart === 'evening' || dayPart === 'night')) return 2 * HALF_DAY + minute;
  return (hour % 12) * HOUR + minute + (isAfternoon(hour, dayPart) ? HALF_DAY : 0);
}

export function timeOfDay({ clock, dayPart }: Parts): TimeOfDay | undefined {
  if (clock) return { start: minutesOf(clock, dayPart) };
  if (!dayPart) return undefined;
  const [start, end] = HOURS_OF[dayPart];
  return dayPart === 'noon' ? { start: start * HOUR } : { start: start * HOUR, end: end * HOUR, vague: true };
}

/** Both ends of a range within one day. Each end explains the other: "3-8pm", "11-4". */
export function rangeOfDay(from: Parts, to: Parts): TimeOfDay | undefined {
  const first = timeOfDay({ ...from, dayPart: from.dayPart ?? (to.clock && to.dayPart) });
  const last = timeOfDay(to);
  if (!first || !last) return undefined;
  let { start } = first;
  let end = last.end ?? last.start;
  const endIsSure = !to.clock || to.clock.exact || to.dayPart !== undefined;
  if (from.clock && !from.clock.exact && !from.dayPart && endIsSure) {
    const morning = start % HALF_DAY;
    start = morning + HALF_DAY < end || morning >= end ? morning + HALF_DAY : morning;
  }
  if (!endIsSure) end %= HALF_DAY;
  while (end <= start) end += endIsSure ? 2 * HALF_DAY : HALF_DAY;
  return { start, end, vague: first.vague };
}
