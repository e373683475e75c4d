import type { Cell } from './cell.js';
import { fold } from './text.js';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** As much of a date and a time as a cell gives. */
export interface Moment {
  /** `YYYY-MM-DD` */
  date?: string;
  /** From midnight. A time that is marked as the next day's is past 86,400. */
  seconds?: number;
  offsetMinutes?: number;
}

const DAY_SECONDS = 86_400;
const UNIX_EPOCH_SERIAL = 25_569;

const MONTHS = [
  'january jan styczen stycznia sty i',
  'february feb luty lutego lut ii',
  'march mar marzec marca iii',
  'april apr kwiecien kwietnia kwi iv',
  'may maj maja v',
  'june jun czerwiec czerwca cze vi',
  'july jul lipiec lipca lip vii',
  'august aug sierpien sierpnia sie viii',
  'september sep sept wrzesien wrzesnia wrz ix',
  'october oct pazdziernik pazdziernika paz x',
  'november nov listopad listopada lis xi',
  'december dec grudzien grudnia gru xii',
].map((names) => names.split(' '));
const monthNumber = (name: string): number => MONTHS.findIndex((names) => names.includes(fold(name))) + 1;

/** Sunday first, as `getUTCDay` counts. */
const WEEKDAYS = [
  'sun(day)?|niedziela|niedz|nd|(星期|周)[日天]',
  'mon(day)?|poniedziałek|pon|(星期|周)一',
  'tue(s|sday)?|wtorek|wt|(星期|周)二',
  'wed(nesday)?|środa|śr|(星期|周)三',
  'thu(rs|rsday)?|czwartek|czw|(星期|周)四',
  'fri(day)?|piątek|pt|(星期|周)五',
  'sat(urday)?|sobota|sob|(星期|周)六',
].map((names) => new RegExp(`\\(?(?<![a-ząćęłńóśźż])(${names})(?![a-ząćęłńóśźż])[.,)]*`, 'iu'));

const two = (value: number): string => String(value).padStart(2, '0');

function isoDate(year: number, month: number, day: number): string | undefined {
  const isReal =
    month >= 1 &&
    month <= 12 &&
    day >= 1 &&
    (day <= 28 || new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day);
  return isReal && year >= 1900 && year <= 2199 ? `${year}-${two(month)}-${two(day)}` : undefined;
}

const fullYear = (text: string): number => (text.length > 2 ? +text : +text + (+text < 60 ? 2000 : 1900));

/** A spreadsheet's count of days as ISO text: a date, a time, or both. */
export function fromSerial(serial: number): string | undefined {
  if (!(serial >= 0 && serial < 110_000)) return undefined;
  const iso = new Date(Math.round((serial - UNIX_EPOCH_SERIAL) * DAY_SECONDS) * 1000).toISOString();
  if (serial < 1) return iso.slice(11, 19);
  return Number.isInteger(serial) ? iso.slice(0, 10) : `${iso.slice(0, 10)} ${iso.slice(11, 19)}`;
}

const NUMERIC_DATE = /(?<![\d:./-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?![\d:])/;

/** Whether the order of day and month could matter. */
export const hasDateOrder = (cell: Cell): boolean => typeof cell === 'string' && NUMERIC_DATE.test(cell);

function readDay(text: string, order: DateOrder): string | undefined {
  const [, year, month, day] =
    /^(\d{4}) ?[-./年] ?(\d\d?) ?[-./月] ?(\d\d?) ?[日号]?$/.exec(text) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ??
    [];
  if (year) return isoDate(+year, Number(month), Number(day));

  const [whole, first = '', mark, second = '', third = ''] = NUMERIC_DATE.exec(text) ?? [];
  if (whole === text) {
    if (order === 'dmy') return isoDate(fullYear(third), +second, +first);
    if (order === 'mdy') return isoDate(fullYear(third), +first, +second);
    // A short year comes first only as in 26-03-16.
    return mark === '-' && text.length === 8 ? isoDate(fullYear(first), +second, +third) : undefined;
  }

  const parts =
    text
      .replace(/(?<=\d)(st|nd|rd|th)\b/i, '')
      .match(/\d+|\p{L}+/gu)
      ?.filter((part) => part !== 'of') ?? [];
  const [a = '', b = '', ...more] = parts.filter((part) => /\d/.test(part));
  if (parts.length !== 3 || !b || more.length > 0) return undefined;
  const named = monthNumber(parts.find((part) => !/\d/.test(part)) ?? '');
  return a.length === 4 ? isoDate(+a, named, +b) : b.length > 1 ? isoDate(fullYear(b), named, +a) : undefined;
}

function readDate(given: string, order: DateOrder): string | undefined {
  const weekday = /\p{L}/u.test(given) ? WEEKDAYS.findIndex((names) => names.test(given)) : -1;
  const text = given
    .replace(WEEKDAYS[weekday] ?? '', '')
    .replace(/ ?(r\.?|roku|at|godz\.?)[ ,]*$/, (end, _word, at: number, all: string) =>
      /[\d,]/.test(all[at - 1] ?? '') ? '' : end,
    );
  const date = readDay(text.replaceAll(/^[ ,]+|[ ,.T]+$/g, ''), order);
  // The day of the week tells apart the readings of a date such as 26-03-16.
  return date && weekday >= 0 && hasDateOrder(text) && new Date(date).getUTCDay() !== weekday
    ? undefined
    : date;
}

const TIME =
  /(?<next>次日|翌日)? ?(?<before>上午|下午|凌晨|早上|中午|晚上)? ?(?<![\d:])(?<hour>\d\d?)(?:[:时点](?<minute>\d\d)分?(?::?(?<second>\d\d)(?:[.,]\d+)?秒?)?|(?= ?[ap]\.?m\b))(?![\d:]) ?(?<after>[ap]\.?m\b\.?)?(?<plus> ?\(\+1\)|\+1(?![\d:]))?/gi;
const OFFSET = /(?<=:\d\d(?:[.,]\d+)?) ?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])([01]\d):?([0-5]\d)?)$/i;

function secondsOf({
  next,
  before,
  hour,
  minute,
  second,
  after,
  plus,
}: Record<string, string | undefined>): number | undefined {
  let hours = Number(hour);
  const half =
    after?.[0]?.toLowerCase() ??
    (before && (/下午|晚上/.test(before) || (before === '中午' && hours !== 11) ? 'p' : 'a'));
  if (half === 'a' && hours > 12) return undefined;
  if (half && hours <= 12) hours = (hours % 12) + (half === 'p' ? 12 : 0);
  const [minutes, seconds] = [Number(minute ?? 0), Number(second ?? 0)];
  const total = hours * 3600 + minutes * 60 + seconds;
  if (minutes > 59 || seconds > 59 || total > DAY_SECONDS) return undefined;
  return total + (next || plus ? DAY_SECONDS : 0);
}

const ISO = /^\d{4}-\d\d-\d\d[ T]([01]\d|2[0-3]):[0-5]\d:[0-5]\d$/;
const LONGEST = 400;

/** Numbers that stand for a moment: a spreadsheet's serial, `20260316085700`, or a time such as `8.57`. */
function spellOut(cell: Cell): string {
  const text = String(cell).normalize('NFKC').replaceAll(/\s+/g, ' ').trim();
  if (typeof cell === 'number' ? cell < 1 : /^0[.,]\d{3,}$/.test(text))
    return fromSerial(Number(text.replace(',', '.'))) ?? text;
  if (/^[2-7]\d{4}([.,]\d+)?$/.test(text)) return fromSerial(Number(text.replace(',', '.'))) ?? text;
  const spelled = text.replace(/^(\d{8})[ T]?(\d\d)(\d\d)(\d\d)(Z?)$/, '$1 $2:$3:$4$5');
  return typeof cell === 'number' ? spelled : spelled.replace(/(?<=^| )(\d\d?)\.(\d\d)$/, '$1:$2');
}

/** A date, a date with its times, or times alone. Words beside times alone, as a time clock adds them, are passed over. */
export function readMoments(cell: Cell, order: DateOrder): Moment[] | undefined {
  if (typeof cell === 'string' && ISO.test(cell)) {
    const date = isoDate(+cell.slice(0, 4), +cell.slice(5, 7), +cell.slice(8, 10));
    return date
      ? [{ date, seconds: +cell.slice(11, 13) * 3600 + +cell.slice(14, 16) * 60 + +cell.slice(17) }]
      : undefined;
  }
  if (String(cell).length > LONGEST) return undefined;
  const text = spellOut(cell);
  // In `08:00-12:00` the second part is a time, and no offset.
  const offset = /^\d\d?:/.test(text) || / \d\d?:\d\d ?-\d\d:\d\d$/.test(text) ? null : OFFSET.exec(text);
  const offsetMinutes = offset
    ? (offset[1] === '-' ? -1 : 1) * (Number(offset[2] ?? 0) * 60 + Number(offset[3] ?? 0))
    : undefined;
  const times: (number | undefined)[] = [];
  const rest = text.slice(0, offset?.index).replaceAll(TIME, (...match: unknown[]) => {
    times.push(secondsOf(match.at(-1) as Record<string, string | undefined>));
    return ' ';
  });
  if (times.includes(undefined)) return undefined;
  if (times.length > 0 && !/\d/.test(rest)) return times.map((seconds) => ({ seconds, offsetMinutes }));
  const date = readDate(rest.trim(), order);
  if (!date) return undefined;
  return times.length === 0 ? [{ date }] : times.map((seconds) => ({ date, seconds, offsetMinutes }));
}

/** The months, as `YYYY-MM`, that a text such as a title names. */
export function monthsIn(given: string): string[] {
  const text = given.normalize('NFKC');
  const found = [
    ...text.matchAll(/(?<!\d)(?<year>20\d\d) ?[-./年] ?(?<month>\d\d?)(?!\d)/g),
    ...text.matchAll(/^(?<year>20\d\d)(?<month>\d\d)$/g),
    ...text.matchAll(/(?<![\d./-])(?<month>\d\d?)[-./](?<year>20\d\d)(?!\d)/g),
    ...text.matchAll(/(?<!\p{L})(?<month>\p{L}{3,12})[-., ]+(?<year>20\d\d)(?![-./]?\d)/gu),
    ...text.matchAll(/^(?<month>\p{L}{3})-(?<year>\d\d)$/gu),
  ].map(({ groups: { year = '', month = '' } = {} }) =>
    isoDate(fullYear(year), Number(month) || monthNumber(month), 1),
  );
  return [...new Set(found.flatMap((date) => date?.slice(0, 7) ?? []))];
}
