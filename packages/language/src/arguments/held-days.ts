import type { Arguments, ToolInfo } from '@atrium/contracts';
import { Temporal } from '@atrium/time';
import { findTimes } from '../dates/find-times.js';
import { dayParts, namesDay, type TimePhrase } from '../dates/parts.js';
import { addLength } from '../dates/periods.js';
import { spanOf } from '../text/fold.js';
import { fieldsOfKind, isRequired } from './fields.js';
import { type TimeSlot, timeSlotsOf } from './time-arguments.js';

// Days that mean something only beside the day which a call has already.

const NUMBER = /(?<![a-z\d])\d+(?:[.,:]\d+)*/g;
const PAIR = /(?<![\d.:])(\d\d?) ?(-|to|do|and|i|[和到]) ?(\d\d?)(?![\d.:])/;
const IS_HOUR = /^ ?(?:[ap]m\b|h\b|o'?clock|点|时)/;
const AT = /\b(?:at|o|godz\w*\.?) $/;
const UNTIL = /(?:\b(?:until|till?|through|do) (?:the )?|(?<![改换移调挪推])到)$/;
const SINCE = /(?:\b(?:from|od) (?:the )?|从)$/;
const AFTER =
  /^ (?:after|following|po tym|potem)\b(?! next)|(?:following|kolejn\w+|nastepn\w+|之?后的?那?个?) ?$/;
const BEFORE =
  /^ (?:before|prior|wczesniej|przed tym)\b(?! last)|(?:previous|poprzedni\w*|之?前的?那?个?) ?$/;
const FIRST_DAYS =
  /(?:(?:the )?first |pierwsze |(?<![提往之以])前)(\S+ (?:days|dni)|[\d两二三四五六七八九十]+天)/;
const WEEK = 7;

/** "Make it 28" is a day to a call that takes no other number. To one that takes hours it is so only in "17, not 16". */
export function loneDay(wish: string, whole: string, tool: ToolInfo, held: unknown): TimePhrase | undefined {
  const [number, another] = wish.matchAll(NUMBER);
  const pair =
    timeSlotsOf(tool)[0]?.kind === 'date' &&
    fieldsOfKind(tool, 'time').length === 0 &&
    findTimes(wish).length === 0
      ? PAIR.exec(wish)
      : null;
  const [first, last] = [Number(pair?.[1]), Number(pair?.[3])];
  if (pair && last <= 31 && (/[-到]|to|do/.test(pair[2] ?? '') ? first < last : first + 1 === last))
    return { from: { day: first }, to: { day: last }, spans: [spanOf(pair)] };
  if (!number || another || typeof held !== 'string' || !/^\d\d?$/.test(number[0])) return undefined;
  const [day, span] = [Number(number[0]), spanOf(number)];
  const before = wish.slice(0, span.start);
  const isRead = findTimes(wish).some(
    ({ from, to }) =>
      Object.keys(dayParts(from)).some((part) => part !== 'weekday') || namesDay(to) || from.length,
  );
  if (day < 1 || day > 31 || isRead || AT.test(before) || IS_HOUR.test(wish.slice(span.end)))
    return undefined;
  const takesNumber =
    [
      ...fieldsOfKind(tool, 'amount'),
      ...fieldsOfKind(tool, 'time'),
      ...fieldsOfKind(tool, 'quantity').filter((name) => isRequired(tool, name)),
    ].length > 0;
  const replacesDay = whole
    .match(NUMBER)
    ?.some((each) => Number(each) !== day && Number(each) === Number(held.slice(8, 10)));
  if (!replacesDay && (takesNumber || timeSlotsOf(tool)[0]?.kind !== 'date')) return undefined;
  const spans = [span, ...findTimes(wish).flatMap((time) => time.spans)];
  return UNTIL.test(before)
    ? { from: {}, to: { day }, spans }
    : { from: { day }, spans, open: SINCE.test(before) };
}

/** "The Monday after" is counted from the held day, and not from today. */
export function besideHeld(times: TimePhrase[], folded: string, held: unknown): TimePhrase[] {
  if (typeof held !== 'string' || !/^\d{4}-\d\d-\d\d/.test(held)) return times;
  const start = Temporal.PlainDate.from(held.slice(0, 10));
  return times.map((time) => {
    const { weekday, pick: _, ...rest } = time.from;
    // "June, not May" keeps the day.
    if (rest.month && Object.keys(time.from).length === 1 && !time.to)
      return { ...time, from: { ...rest, day: start.day } };
    const [span] = time.spans;
    if (!weekday || !span || time.to || namesDay(rest)) return time;
    const words = [
      folded.slice(span.end),
      folded.slice(0, span.start),
      folded.slice(span.start, span.end).replace(/\S+$/, ''),
    ];
    const [sign] = [AFTER, BEFORE].flatMap((pattern, index) =>
      words.some((each) => pattern.test(each)) ? 1 - 2 * index : [],
    );
    if (!sign) return time;
    const days = (sign * (weekday - start.dayOfWeek) + WEEK) % WEEK || WEEK;
    const { year, month, day } = start.add({ days: sign * days });
    return { ...time, from: { ...rest, year, month, day } };
  });
}

/** "Only the first three days" keeps the start. */
export function firstDays(wish: string, { kind, end }: TimeSlot): TimePhrase | undefined {
  const found = kind === 'date' && end ? FIRST_DAYS.exec(wish) : null;
  const count = found && findTimes(found[1] ?? '')[0]?.from.length?.count;
  return count ? { from: { length: { count, unit: 'workday' } }, spans: [spanOf(found)] } : undefined;
}

/** A range without the day at which `moved` begins. Undefined for a day in its middle, which would leave two ranges. */
export function withoutDay(
  held: Arguments,
  moved: Arguments,
  { kind, start, end = '' }: TimeSlot,
): Arguments | undefined {
  const [first, last, day] = [held[start], held[end], moved[start]];
  if (kind !== 'date' || typeof first !== 'string' || typeof last !== 'string' || typeof day !== 'string')
    return moved;
  if (first === last || day < first || day > last) return moved;
  const beside = (count: number): string =>
    addLength(Temporal.PlainDate.from(day), { count, unit: 'workday' }).toString();
  if (day === first) return { ...held, [start]: beside(1) };
  return day === last ? { ...held, [end]: beside(-1) } : undefined;
}
