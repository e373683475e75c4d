import type { Span } from '../text/fold.js';

export type Direction = 'future' | 'past';
export type Unit =
  | 'minute'
  | 'hour'
  | 'day'
  | 'workday'
  | 'weekend'
  | 'week'
  | 'fortnight'
  | 'month'
  | 'quarter'
  | 'half'
  | 'year';
export type DayPart = 'dawn' | 'morning' | 'noon' | 'afternoon' | 'evening' | 'night';
export type Edge = 'early' | 'middle' | 'late' | 'rest';

/** Which one is meant: "next Friday" is next week's, while "the coming Friday" is the nearest ahead. */
export interface Pick {
  shift: number;
  nearest?: true;
}

export interface Length {
  count: number;
  unit: Unit;
  /** On top of whole months, as in "two months and three days". */
  days?: number;
}

export interface Clock {
  hour: number;
  minute: number;
  /** The hour is on the 24-hour clock already. */
  exact: boolean;
}

/** What a text says about one moment or period, before any calendar arithmetic. */
export interface Parts {
  now?: true;
  year?: number;
  /** Two digits after a date: a year if that is near, else an hour. */
  shortYear?: number;
  season?: number;
  month?: number;
  day?: number;
  weekday?: number;
  /** The day was named as a feast. */
  feast?: true;
  /** Days from Easter Sunday. */
  easter?: number;
  /** "The Friday before", where the other parts name a day. */
  beside?: { weekday: number; side: 1 | -1 };
  /** "The week of", where the other parts name a day. */
  around?: Unit;
  /** Applies to the weekday, month or season. */
  pick?: Pick;
  dayShift?: number;
  /** "Next month". */
  period?: { unit: Unit; shift: number };
  /** "The second week of". An index of -1 is the last, and no unit means the weekday. */
  nth?: { index: number; unit?: Unit; count?: number };
  /** "Three days after", negative for before. */
  offset?: Length;
  /** "The next three weeks", negative for the last. `whole` counts calendar units. */
  stretch?: Length & { whole: boolean; fromToday?: true };
  edge?: Edge;
  clock?: Clock;
  dayPart?: DayPart;
  /** "For two hours". */
  length?: Length;
  /** A number that only its neighbours can explain, as in "Monday 9-11". */
  bare?: number;
}

/** One mention of a time or a range. Its words may lie apart: "tomorrow, book a room at 3". */
export interface TimePhrase {
  from: Parts;
  to?: Parts;
  /** Joined by "and", so it is a range only if nothing lies between its ends. */
  listed?: boolean;
  /** "Since March" or "from Monday", with no end. */
  open?: boolean;
  /** Offered instead of the mention before it: "Monday or Tuesday". */
  alternative?: boolean;
  /** A zone named after the time, such as EST or UTC+8. */
  zone?: string;
  spans: Span[];
}

const TIME_OF_DAY = new Set<string>(['clock', 'dayPart', 'length', 'bare']);

/** The parts that tell which day or days are meant. */
export function dayParts(parts: Parts): Parts {
  return Object.fromEntries(Object.entries(parts).filter(([key]) => !TIME_OF_DAY.has(key)));
}

export function namesDay(parts: Parts | undefined): boolean {
  return parts !== undefined && Object.keys(parts).some((key) => !TIME_OF_DAY.has(key));
}

export function isShorterThanDay({ unit }: Length): boolean {
  return unit === 'minute' || unit === 'hour';
}

/** Both sets of parts as one, unless they say different things about the same part. */
export function combine(a: Parts, b: Parts): Parts | undefined {
  const both = { ...a, ...b };
  const reversed: Record<string, unknown> = { ...b, ...a };
  const agree = Object.entries(both).every(
    ([key, value]) => JSON.stringify(value) === JSON.stringify(reversed[key]),
  );
  return agree ? both : undefined;
}
