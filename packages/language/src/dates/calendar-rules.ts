import type { Cursor, Rule, RuleMatch } from './cursor.js';
import { ENGLISH } from './english.js';
import { isNoun } from './lexicon.js';
import type { Parts } from './parts.js';

const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})(?:[-/.](\d{1,2}))?$/;
const MONTH_AND_YEAR = /^(\d{1,2})[/.](\d{4})$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})(?:\2(\d{4}|\d\d))?$/;

function separator(cursor: Cursor): boolean {
  return cursor.touches() && cursor.match(/^[-/]$/) !== undefined;
}

function takeYear(cursor: Cursor): number | undefined {
  const year = cursor.take('year') ?? cursor.integer(1900, 2099);
  if (year !== undefined && cursor.polish && cursor.peek().unit === 'year') cursor.take('unit');
  return year;
}

function withYear(cursor: Cursor, parts: Parts): Parts {
  const year = cursor.attempt(() => {
    if (!separator(cursor)) cursor.take('glue');
    return takeYear(cursor);
  });
  return year === undefined ? parts : { ...parts, year };
}

function takeDay(cursor: Cursor): number | undefined {
  return cursor.take('dayOfMonth') ?? cursor.take('ordinal') ?? cursor.integer(1, 31);
}

/** English puts the month first, except in padded, dotted dates. An impossible month settles it too. */
const numericDate: Rule = (cursor) => {
  const iso = cursor.match(YEAR_FIRST);
  if (iso) {
    if (cursor.touches()) cursor.match(/^t$/);
    return { year: Number(iso[1]), month: Number(iso[2]), ...(iso[3] && { day: Number(iso[3]) }) };
  }
  const short = cursor.match(MONTH_AND_YEAR);
  if (short) return { month: Number(short[1]), year: Number(short[2]) };
  const pick = cursor.take('pick');
  const [, first = '', mark, second = '', year] = cursor.match(YEAR_LAST) ?? [];
  const mayBeNumber = (Number(second) > 12 && cursor.token(-2)?.text !== 'on') || cursor.peek().unit;
  if (!mark || (mark === '.' && !year && mayBeNumber)) return undefined;
  const prefersDay = cursor.polish || (mark === '.' && (second.length === 2 || year !== undefined));
  const dayFirst = Number(first) > 12 || (prefersDay && Number(second) <= 12);
  const [day, month] = (dayFirst ? [first, second] : [second, first]).map(Number);
  if (!day || !month || day > 31 || month > 12) return undefined;
  if (year) return { day, month, year: year.length === 2 ? 2000 + Number(year) : Number(year) };
  return { day, month, ...(pick && { pick }), weak: !pick && mark === '.' && second.length === 1 };
};

/** "On 4-22". Without the "on", or with a smaller second number, that is a range of hours. */
const dashedDate: Rule = (cursor) => {
  const month = cursor.token(-1)?.text === 'on' ? cursor.integer(1, 12) : undefined;
  const day = month && separator(cursor) ? cursor.integer(13, 31) : undefined;
  return day && !cursor.peek().month && cursor.token()?.text !== 'of' ? { month, day } : undefined;
};

/** "3 March", "the third of March 2027" and "23-Sep-2026". */
const dayThenMonth: Rule = (cursor) => {
  cursor.take('the');
  const day = takeDay(cursor);
  if (day === undefined || cursor.peek(-1).dayOfMonth) return undefined;
  if (cursor.peek().unit === 'day' && cursor.peek(-1).ordinal) cursor.take('unit');
  if (!separator(cursor)) cursor.match(/^of$/);
  if (cursor.token()?.text.includes('月')) return undefined;
  const month = cursor.take('month') ?? (cursor.peek().and ? undefined : cursor.take('roman'));
  return month === undefined ? undefined : withYear(cursor, { day, month });
};

/** "March", "next March", "March 3rd, 2027" and "2027/Mar/03". */
const monthThenDay: Rule = (cursor) => {
  const year = cursor.attempt(() => {
    const found = takeYear(cursor);
    return found !== undefined && separator(cursor) ? found : undefined;
  });
  const pick = cursor.take('pick');
  const { weak } = cursor.peek();
  const followsWord = cursor.token(-1) !== undefined && Object.keys(cursor.peek(-1)).length === 0;
  const month = cursor.take('month');
  if (month === undefined) return undefined;
  const day = cursor.attempt(() => {
    if (!separator(cursor)) cursor.take('the');
    const found = takeDay(cursor);
    const { meridiem, oclock, unit, weekday } = cursor.peek();
    const isNth = weekday !== undefined && cursor.token(-1)?.text.startsWith('第');
    return cursor.peek(-1).dayOfMonth || !(meridiem || oclock || unit || isNth) ? found : undefined;
  });
  const chosen = cursor.take('pickAfter') ?? pick;
  const parts = withYear(cursor, {
    month,
    ...(day && { day }),
    ...(year && { year }),
    ...(chosen && { pick: chosen }),
  });
  const isWeak = weak && Object.keys(parts).length === 1;
  // In "widzimy się o 15" and "I may at 3", the time beside the word makes it no month.
  return isWeak && followsWord ? undefined : { ...parts, weak: isWeak };
};

/** "The 18th", "on the 18", "18-go" and "18号". Before a noun an ordinal counts that: "the 4th floor". */
const dayAlone: Rule = (cursor) => {
  const marked = cursor.take('dayOfMonth');
  if (marked !== undefined) return { day: marked };
  const the = cursor.take('the');
  const isOfMonth =
    cursor.token(1)?.text === 'of' && [3, 4].some((ahead) => cursor.peek(ahead).unit === 'month');
  const introduced = isOfMonth || (the && cursor.token(-2)?.text === 'on');
  const written = cursor.token()?.text ?? '';
  const day = cursor.peek().hour
    ? undefined
    : (cursor.take('ordinal') ?? (introduced && cursor.integer(1, 31)));
  if (!day || day > 31) return undefined;
  if (/^\d.*go$/.test(written)) return { day };
  if (cursor.peek().unit || isNoun(cursor.token()) || cursor.token()?.text === 'one') return undefined;
  return { day, weak: !the || !/^\d/.test(written) };
};

const weekday: Rule = (cursor) => {
  const before = cursor.take('pick');
  const { weak } = cursor.peek();
  const day = cursor.take('weekday');
  if (day === undefined) return undefined;
  // "Friday-Jun-15" is one date, not a range.
  if (cursor.peek(1).month) separator(cursor);
  const pick = cursor.take('pickAfter') ?? before;
  return pick ? { weekday: day, pick } : { weekday: day, weak };
};

/** "The Friday before" a date, and "two Fridays from now". */
const countedWeekday: Rule = (cursor) => {
  const count = cursor.integer(1, 9);
  if (count) {
    const day = ENGLISH.get(cursor.match(/^(\w+day)s$/)?.[1] ?? '')?.weekday;
    return day && cursor.take('later') ? { weekday: day, pick: { shift: count, nearest: true } } : undefined;
  }
  const day = cursor.take('weekday');
  const side = cursor.match(/^(?:after|po)$/) ? 1 : cursor.take('before') && -1;
  const ahead = cursor.peek().the ? 1 : 0;
  const { month, feast, ordinal } = cursor.peek(ahead);
  const isDate = month ?? feast ?? (ahead ? ordinal : undefined) ?? cursor.peek(ahead + 1).month;
  return day && side && isDate ? { beside: { weekday: day, side } } : undefined;
};

/** "The week of" or "week commencing", before a day. */
const periodAround: Rule = (cursor) => {
  cursor.take('the');
  const unit = cursor.take('unit');
  if (unit !== 'week' && unit !== 'weekend' && unit !== 'month') return undefined;
  if (!cursor.match(/^(?:of|commencing|beginning|starting)(?: on)?$/)) return undefined;
  const namesDate = [0, 1].some((ahead) => cursor.peek(ahead).ordinal ?? cursor.peek(ahead).number);
  return namesDate && cursor.peek(-3).number === undefined ? { around: unit } : undefined;
};

/** "The first Monday", "the last week of", "third quarter" and "the first ten days of". */
const nthOf: Rule = (cursor) => {
  cursor.take('the');
  // After a year, 前两周 are its first two weeks.
  const opens =
    cursor.token()?.text === '前' &&
    [-1, -2].some((back) => cursor.peek(back).year ?? cursor.peek(back).period);
  const roman = cursor.peek(1).unit === 'quarter' ? cursor.take('roman') : undefined;
  const index =
    roman ??
    cursor.take('ordinal') ??
    (cursor.take('final') ? -1 : opens ? cursor.take('pick') && 1 : undefined);
  if (index === undefined) return undefined;
  const day = cursor.take('weekday');
  const count = day === undefined ? cursor.integer(2, 31) : undefined;
  const unit = day === undefined ? cursor.take('unit') : undefined;
  if ((day ?? unit) === undefined || unit === 'hour' || unit === 'minute' || unit === 'year')
    return undefined;
  if (index === -1 && !liesInPeriod(cursor)) return undefined;
  if (unit === 'half' && cursor.peek().unit === 'year') cursor.take('unit');
  const nth = { index, ...(unit && { unit }), ...(count && { count }) };
  return day === undefined ? { nth, weak: unit === 'day' || unit === 'month' } : { nth, weekday: day };
};

/** Tells "the last Friday in March" from "last Friday". */
function liesInPeriod(cursor: Cursor): boolean {
  if ([-2, -3].some((back) => cursor.token(back)?.text.startsWith('最后'))) return true;
  let ahead = 0;
  while (cursor.peek(ahead).glue && ahead < 2) ahead += 1;
  if (cursor.peek(ahead).pick) ahead += 1;
  const { month, unit, number = 0 } = cursor.peek(ahead);
  const isDate = month !== undefined && (cursor.peek(ahead + 1).number ?? 99) <= 31;
  return (
    !isDate &&
    (month !== undefined ||
      number >= 1900 ||
      unit === 'month' ||
      unit === 'quarter' ||
      unit === 'year' ||
      (unit === 'week' && cursor.peek(-1).unit !== undefined))
  );
}

/** "Week 31", "Q3", "2027-H2", "三季度" and "上半年". */
const numberedPeriod: Rule = (cursor) => {
  cursor.take('the');
  const year = takeYear(cursor);
  if (year !== undefined) separator(cursor);
  const nth =
    cursor.attempt((): Parts['nth'] => {
      const half =
        cursor.take('halfYear') ??
        (cursor.match(/^h$/) && cursor.touches() ? cursor.integer(1, 2) : undefined);
      return half === undefined ? undefined : { index: half, unit: 'half' };
    }) ?? numberedUnit(cursor);
  return nth && withYear(cursor, { nth, ...(year && { year }) });
};

function numberedUnit(cursor: Cursor): Parts['nth'] {
  if (/^(?:季度|q)$/.test(cursor.token(1)?.text ?? '') && cursor.token()?.end === cursor.token(1)?.start) {
    const index = cursor.integer(1, 4);
    return index === undefined ? undefined : { index, unit: cursor.take('unit') };
  }
  const unit = cursor.match(/^(?:week|wk|cw|tydzien|tygodniu|q|quarter)$/) && cursor.peek(-1).unit;
  if (unit === 'week') cursor.match(/^(?:number|no|nr|#)$/);
  const index = unit && cursor.integer(1, unit === 'week' ? 53 : 4);
  return index === undefined || cursor.peek().unit || cursor.peek().meridiem ? undefined : { index, unit };
}

const yearAlone: Rule = (cursor) => {
  const marked = cursor.peek().year !== undefined;
  const year = takeYear(cursor);
  if (year === undefined) return undefined;
  const weak = !marked && (year < 2010 || year > 2039);
  return weak && isNoun(cursor.token()) ? undefined : { year, weak };
};

const feastOrSeason: Rule = (cursor): RuleMatch | undefined => {
  const feast = cursor.take('feast');
  if (feast) return withYear(cursor, { ...feast, feast: true });
  const pick = cursor.take('pick');
  const season = cursor.take('season');
  return season === undefined ? undefined : { season, ...(pick ? { pick } : { weak: true }) };
};

export const CALENDAR_RULES = [
  numericDate,
  dashedDate,
  countedWeekday,
  periodAround,
  dayThenMonth,
  monthThenDay,
  nthOf,
  dayAlone,
  weekday,
  numberedPeriod,
  yearAlone,
  feastOrSeason,
];
