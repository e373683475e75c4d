import type { Locale } from '@atrium/contracts';
import { Refusal } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import type { Shift } from '../people/history.js';
import { messages } from './messages.js';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
/** Each day's hours as people write them: `09:00-17:00`. */
export type Week = Partial<Record<(typeof WEEKDAYS)[number], string>>;

export const DAY_MINUTES = 24 * 60;
const HOURS = /^(\d\d?)(?:[:.]([0-5]\d))?\s*[-–—~]\s*(\d\d?)(?:[:.]([0-5]\d))?$/;

/** 1 is Monday, as 1 January 2024 was. */
export function weekdayName(weekday: number, style: 'long' | 'short' = 'long'): Message {
  return (locale) =>
    new Date(Date.UTC(2024, 0, weekday)).toLocaleDateString(locale, { weekday: style, timeZone: 'UTC' });
}

function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function hoursOf({ startMinute, endMinute }: Shift): string {
  return `${clockTime(startMinute)}–${clockTime(endMinute)}`;
}

export function weekOf(shifts: Shift[]): Week {
  return Object.fromEntries(
    WEEKDAYS.flatMap((name, index) =>
      shifts.filter(({ weekday }) => weekday === index + 1).map((shift) => [name, hoursOf(shift)]),
    ),
  );
}

/** Days with the same hours are named together. */
export function describeWeek(week: Week): Message {
  const days = WEEKDAYS.flatMap((name, index) =>
    week[name] ? [{ weekday: index + 1, hours: week[name] }] : [],
  );
  const names = (group: typeof days, locale: Locale): string =>
    group.map(({ weekday }) => weekdayName(weekday, 'short')(locale)).join(', ');
  return (locale) =>
    [...Map.groupBy(days, ({ hours }) => hours)]
      .map(([hours, group]) => `${names(group, locale)} ${hours}`)
      .join('; ');
}

/** An end that is not after its start lies on the next day. */
export function readWeek(week: Week): Shift[] {
  const shifts = WEEKDAYS.flatMap((name, index) => (week[name] ? [readShift(index + 1, week[name])] : []));
  if (shifts.length === 0) throw badHours(messages.noHours());
  for (const { weekday, endMinute } of shifts) {
    const next = shifts.find((shift) => shift.weekday === (weekday % 7) + 1);
    if (next && endMinute > DAY_MINUTES + next.startMinute)
      throw badHours(messages.overlap({ day: weekdayName(weekday) }));
  }
  return shifts;
}

function readShift(weekday: number, hours: string): Shift {
  const [, startHour, startPast = 0, endHour, endPast = 0] = HOURS.exec(hours.normalize('NFKC')) ?? [];
  const startMinute = Number(startHour) * 60 + Number(startPast);
  const end = Number(endHour) * 60 + Number(endPast);
  if (!(startMinute < DAY_MINUTES && end <= DAY_MINUTES)) {
    throw badHours(messages.badHours({ day: weekdayName(weekday), hours }));
  }
  return { weekday, startMinute, endMinute: end > startMinute ? end : end + DAY_MINUTES };
}

function badHours(reason: Message): Refusal {
  return new Refusal({ code: 'invalid_hours', reason, nextStep: messages.hoursHint() });
}
