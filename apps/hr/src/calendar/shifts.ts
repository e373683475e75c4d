import type { Shift } from './history.js';

export const DAY_MINUTES = 24 * 60;
export const FULL_SHARE = 100;
/** In days. */
export const FULL_WEEK = 5;

/** The stretches of work between its breaks, each as its first and its last minute. */
export function partsOf({ startMinute, breaks = [], endMinute }: Shift): [start: number, end: number][] {
  const edges = [startMinute, ...breaks, endMinute];
  return edges.flatMap((start, index) => (index % 2 === 0 ? [[start, edges[index + 1] ?? start]] : []));
}

export function minutesOf({ startMinute, breaks = [], endMinute }: Shift): number {
  return breaks.reduce(
    (total, edge, index) => total + (index % 2 === 0 ? edge : -edge),
    endMinute - startMinute,
  );
}

/** How much of a working day a shift is, in hundredths: all of one if it has eight hours, or is the week's longest. */
export function shareOf(shift: Shift, week: Shift[]): number {
  const full = Math.min(8 * 60, Math.max(...week.map(minutesOf)));
  return Math.min(FULL_SHARE, Math.max(1, Math.round((FULL_SHARE * minutesOf(shift)) / full)));
}

export function weeklyHoursOf(week: Shift[]): number {
  return Math.round((week.reduce((total, shift) => total + minutesOf(shift), 0) / 60) * 100) / 100;
}
