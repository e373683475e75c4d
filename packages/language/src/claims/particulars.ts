import { HAN_DIGITS } from '../text/numbers.js';

const LANGUAGES = 'en pl de fr es pt it nl uk ru tr sv da cs ro id zh ja ko'.split(' ');

/** What a text says of when and how much. Each is a list of mentions, and each mention a list of its readings. */
export interface Particulars {
  /** Minutes since midnight. */
  times: number[][];
  /** As `month-day`, or as `month-` or `-day` if only one is given. */
  dates: string[][];
  /** Sunday is 0. */
  weekdays: number[][];
  amounts: number[][];
}

interface Calendar {
  months: Map<string, number>;
  weekdays: Map<string, number>;
}

let calendar: Calendar | undefined;

function namesOf(options: Intl.DateTimeFormatOptions[], part: string, dates: Date[]): Map<string, number> {
  const names = new Map<string, number>();
  for (const language of LANGUAGES)
    for (const each of options) {
      const format = new Intl.DateTimeFormat(language, { ...each, timeZone: 'UTC' });
      for (const [index, date] of dates.entries()) {
        const name = format.formatToParts(date).find(({ type }) => type === part)?.value ?? '';
        const key = name.toLowerCase().replace('-feira', '');
        if (!/\d/.test(key) && !names.has(key)) names.set(key, index);
        if (language === 'en') names.set(key.slice(0, 3), index);
        // Slavic names change their last letter with their case.
        if (['pl', 'uk', 'ru'].includes(language) && key.length > 4)
          for (const ending of 'uęеіую') names.set(key.slice(0, -1) + ending, index);
      }
    }
  return names;
}

function calendarNames(): Calendar {
  const days = (count: number, dateOf: (index: number) => number): Date[] =>
    Array.from({ length: count }, (_, index) => new Date(dateOf(index)));
  return (calendar ??= {
    months: namesOf(
      [{ month: 'long' }, { month: 'long', day: 'numeric' }],
      'month',
      days(12, (month) => Date.UTC(2026, month, 1)),
    ),
    weekdays: namesOf(
      [{ weekday: 'long' }],
      'weekday',
      days(7, (day) => Date.UTC(2026, 2, 1 + day)),
    ),
  });
}

const WORD = /(?:星期|周|週)[一二三四五六日天]|.曜日|.요일|[\p{sc=Latin}\p{sc=Cyrillic}]+/gu;
/** "Lipcowy" is made from "lipca". */
const POLISH_ADJECTIVE = /ow(?:[yaeą]|ego|ej|ym)$/;

/** Puts `§4` for April and `¤1` for Monday, in any of the languages. */
export function maskCalendar(text: string): string {
  const { months, weekdays } = calendarNames();
  return text.replace(/tháng (?=\d)/gi, '§').replace(WORD, (word) => {
    const key = word.toLowerCase().replace(/^[周週]/, '星期');
    // In lower case, English short forms are other words: "may", "mon", "sat".
    if (word === key && /^[a-z]{3}$/.test(key) && !['mai', 'maj', 'mei'].includes(key)) return word;
    const [month, weekday] = [months.get(key.replace(POLISH_ADJECTIVE, 'a')), weekdays.get(key)];
    return month !== undefined ? `§${month + 1}` : weekday !== undefined ? `¤${weekday}` : word;
  });
}

const HAN_NUMBER = /[一二两三四五六七八九十]+(?=[点點時月号])/g;

function hanNumber(text: string): string {
  const [tens = '', ones] = text.replace('两', '二').split('十');
  const digit = (each: string): number => Math.max(HAN_DIGITS.indexOf(each), 0);
  return String(ones === undefined ? digit(tens) : 10 * (digit(tens) || 1) + digit(ones));
}

const CURRENCY =
  '(?:[€$£¥]|[A-Z]{3}\\b|zł|złot|euro|d[oó]l+ar|pound|[Pp]f?und|funt|libra|livre|yuan|[欧美日港]?元|英镑|兹罗提|ユーロ|유로|євро|евро|Euro|Kč|kr\\b|块|円|원|грн|руб)';
const NUMBER = '\\d+(?:[,. ]\\d{3})*(?:[.,]\\d{1,2})?';
const AMOUNT = new RegExp(`(${NUMBER}) ?${CURRENCY}|(?:[€$£¥]|\\b[A-Z]{3}) ?(${NUMBER})(?![:\\d])`, 'g');
const ISO_DATE = /\d{4}-(\d\d)-(\d\d)T?/g;
const MONTH_FIRST = /(\d{1,2}) ?[月월](?: ?(\d{1,2}) ?[日号號일]?)?/g;
const DAY_FIRST = /(?<![\d:§¤])(\d{1,2})(?:st|nd|rd|th|er|\.|º)? (?:of |de )?§(\d+)/g;
const NAMED_MONTH = /§(\d+)(?:\.? (\d{1,2})(?![\d:]))?/g;
const DAY_ALONE = /(\d{1,2})(?:st|nd|rd|th|[号號])/g;
const DOTTED = /(?<![\d.])(\d{1,2})\.(\d\d)(?![.,]?\d)/g;
const CLOCK = /(?<![\d+])(\d{1,2})(?::|h)(\d\d)(?::\d\d)?/g;
const HOUR = /(\d{1,2}) ?(?:[ap]\.?m\b|[AP]M\b|h\b|Uhr|uur|o'clock|[点點時시](?![間间간]))(半| ?\d\d)?/g;
const HOUR_AFTER_WORD = /(?<!\p{L})(?:at|o|um|las|alle|às|à|om|в|о|godz\.) (\d{1,2})(?![\d.,]?\d)/gu;

export function particularsOf(text: string): Particulars {
  const found: Particulars = { times: [], dates: [], weekdays: [], amounts: [] };
  let rest = maskCalendar(text.normalize('NFKC')).replace(HAN_NUMBER, hanNumber);
  const take = (pattern: RegExp, use: (first?: string, second?: string) => void): void => {
    rest = rest.replace(pattern, (_match, first?: string, second?: string | number) => {
      use(first, typeof second === 'string' ? second : undefined);
      return ' ';
    });
  };
  const date = (month?: string, day?: string): void =>
    void found.dates.push([`${month ? Number(month) : ''}-${day ? Number(day) : ''}`]);
  // "At 3" may be in the afternoon.
  const time = (hour?: string, minute = '0'): void => {
    const minutes = 60 * Number(hour) + (minute === '半' ? 30 : Number(minute));
    found.times.push(Number(hour) < 12 ? [minutes, minutes + 720] : [minutes]);
  };

  take(/¤(\d)/g, (weekday) => found.weekdays.push([Number(weekday)]));
  take(ISO_DATE, date);
  take(CLOCK, time);
  take(HOUR, time);
  take(AMOUNT, (before, after) => {
    const digits = (before ?? after ?? '').replace(/[,. ](?=\d{3})/g, '');
    found.amounts.push([Number(digits.replace(',', '.'))]);
  });
  take(MONTH_FIRST, date);
  take(DAY_FIRST, (day, month) => date(month, day));
  take(NAMED_MONTH, date);
  take(DAY_ALONE, (day) => date(undefined, day));
  // A time, a date or an amount: too unsure to hold against anything.
  take(DOTTED, () => undefined);
  take(HOUR_AFTER_WORD, time);
  return found;
}
