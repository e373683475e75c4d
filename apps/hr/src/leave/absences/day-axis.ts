import { Temporal } from '@atrium/time';
import type { LeaveRequest } from '../requests/stored-request.js';

const daysBetween = (from: string, to: string): number => Temporal.PlainDate.from(from).until(to).days;

/** Makes a timeline a calendar of these days. */
export function dayAxis(from: string, to: string): { firstDay: string; steps: string[] } {
  const first = Temporal.PlainDate.from(from);
  const steps = Array.from({ length: daysBetween(from, to) + 1 }, (_, days) =>
    String(first.add({ days }).day),
  );
  return { firstDay: from, steps };
}

/** Where leave lies on that axis, cut to its ends. */
export function spanOn(
  { firstDay, steps }: ReturnType<typeof dayAxis>,
  { from, to, half }: Pick<LeaveRequest, 'from' | 'to' | 'half'>,
): { start: number; end: number } {
  return {
    start: Math.max(0, daysBetween(firstDay, from) + (half === 'afternoon' ? 0.5 : 0)),
    end: Math.min(steps.length, daysBetween(firstDay, to) + (half === 'morning' ? 0.5 : 1)),
  };
}
