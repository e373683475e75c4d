import type { Cursor, Rule } from './cursor.js';
import { isShorterThanDay, type Length, type Pick, type Unit } from './parts.js';

const LARGEST_COUNT = 999;
/** After these verbs "3 days from Monday" is a length that starts on Monday, not the Thursday after. */
const TAKES_LENGTH = /^(?:take|taking|book|need|want|request|like|get)$/;

function takeUnit(cursor: Cursor): Unit | undefined {
  const letter = cursor.touches() && cursor.peek(-1).number ? cursor.match(/^[dw]$/)?.[0] : undefined;
  if (letter) return letter === 'd' ? 'day' : 'week';
  return cursor.peek().unit === 'half' ? undefined : cursor.take('unit');
}

function takeHalf(cursor: Cursor): number {
  const half = cursor.attempt(() => {
    if (cursor.take('and')) cursor.take('article');
    return cursor.take('minutes') === 30 ? 0.5 : undefined;
  });
  return half ?? 0;
}

/** The smaller units in "two weeks and three days" or "1 year 2 months". */
function withSmaller(cursor: Cursor, length: Length): Length {
  const sum = cursor.attempt((): Length | undefined => {
    if (!cursor.take('and')) cursor.match(/^,$/);
    const [count, unit] = [cursor.integer(1, 30), takeUnit(cursor)];
    if (!count) return undefined;
    if (length.unit === 'year' && unit === 'month')
      return withSmaller(cursor, { count: length.count * 12 + count, unit });
    if (length.unit === 'week' && unit === 'day') return { count: length.count * 7 + count, unit };
    const isLong = length.unit === 'year' || length.unit === 'month';
    return isLong && (unit === 'day' || unit === 'week')
      ? { ...length, days: count * (unit === 'day' ? 1 : 7) }
      : undefined;
  });
  return sum ?? length;
}

/** "3 days", "an hour and a half", "half an hour", "1h 30min", "一个半小时"; with `implied`, a lone "tydzień". */
function takeLength(cursor: Cursor, implied = false): Length | undefined {
  if (cursor.peek(1).length) cursor.take('article');
  const set = cursor.take('length');
  if (set) return set;
  const whole = cursor.take('number') ?? (cursor.take('article') && 1);
  const half = takeHalf(cursor);
  if (half) cursor.take('article');
  if (cursor.touches()) cursor.match(/^-$/);
  const unit = takeUnit(cursor);
  const count = (whole ?? 0) + half || (implied && cursor.polish ? 1 : 0);
  if (!unit || !count || count > LARGEST_COUNT) return undefined;
  if (unit !== 'hour') return Number.isInteger(count) ? withSmaller(cursor, { count, unit }) : undefined;
  const minutes = cursor.attempt(() => {
    cursor.take('and');
    const extra = cursor.integer(1, 59);
    return cursor.take('unit') === 'minute' ? extra : undefined;
  });
  return { count: Math.round((count + takeHalf(cursor)) * 60) + (minutes ?? 0), unit: 'minute' };
}

function negative({ count, unit, days }: Length): Length {
  return { count: -count, unit, ...(days && { days: -days }) };
}

const nowOrNamedDay: Rule = (cursor) => {
  if (cursor.take('now') ?? (cursor.peek(1).to && cursor.match(/^from now$/))) return { now: true };
  const { month, feast, weekday, pick, the } = cursor.peek(1);
  const side =
    (month ?? feast ?? weekday ?? pick ?? the ?? cursor.peek(2).month) &&
    cursor.match(/^the day (after|before)$/);
  if (side) return { offset: { count: side[1] === 'after' ? 1 : -1, unit: 'day' } };
  const { dayPart } = cursor.peek();
  const dayShift = cursor.take('dayShift');
  return dayShift === undefined ? undefined : { dayShift, ...(dayPart && { dayPart }) };
};

/** "Next month", "the week after next", "去年" and "the weekend". */
const period: Rule = (cursor) => {
  const whole = cursor.take('period');
  if (whole) return { period: whole };
  // "This time next week" is a day, not the week.
  const sameDay = cursor.attempt(
    () => cursor.match(/^(?:this|same)$/) && cursor.match(/^(?:time|day)$/) && cursor.peek().pick,
  );
  const the = cursor.take('the');
  const before = cursor.take('pick');
  const unit = takeUnit(cursor);
  const side = the && !before && !cursor.token(1)?.text.match(/\w/) && cursor.match(/^(?:after|before)$/);
  const pick: Pick | undefined = side
    ? { shift: side[0] === 'after' ? 1 : -1 }
    : (cursor.take('pickAfter') ?? before);
  if (!unit) return undefined;
  if (unit === 'minute' || unit === 'hour') {
    const isIdiom = unit === 'minute' && pick?.shift === -1 && !pick.nearest;
    return pick?.shift && !isIdiom ? { stretch: { count: pick.shift, unit, whole: false } } : undefined;
  }
  if (pick && sameDay) return { period: { unit, shift: pick.shift }, dayShift: 0 };
  // "My last day" is not yesterday.
  if (unit === 'day' && pick?.shift === -1 && cursor.peek(-2).final) return undefined;
  if (pick) return unit === 'day' ? { dayShift: pick.shift } : { period: { unit, shift: pick.shift } };
  if (unit === 'weekend' || (the && unit === 'fortnight')) return { period: { unit, shift: 0 } };
  const bounded = cursor.peek(the ? -3 : -2).edge ?? cursor.peek().edge;
  return (the && unit !== 'day' && unit !== 'workday') || bounded
    ? { period: { unit, shift: 0 }, weak: true }
    : undefined;
};

/** "The next 3 weeks", "the 2 previous days", "within an hour" and "三天内". */
const stretch: Rule = (cursor) => {
  const within = cursor.take('within');
  const early = cursor.attempt(() => {
    const count = cursor.integer(2, LARGEST_COUNT);
    const isPlural = cursor.polish || cursor.token(1)?.text.endsWith('s');
    return cursor.peek().pick && isPlural && /^[a-z]/.test(cursor.token()?.text ?? '') ? count : undefined;
  });
  const pick = cursor.take('pick');
  if (cursor.token()?.text === '的') cursor.take('glue');
  const unit = early === undefined ? undefined : takeUnit(cursor);
  const length = early && unit ? { count: early, unit } : takeLength(cursor, within);
  const bounded = length && (cursor.take('within') ?? within);
  const shift = bounded ? (pick?.shift ?? 1) : pick?.shift;
  if (!length || !shift || (early && !unit)) return undefined;
  const whole = length.unit === 'quarter' || (cursor.polish && !within);
  return {
    stretch: { ...(shift < 0 ? negative(length) : length), whole, ...(bounded && { fromToday: true }) },
  };
};

/** "In 3 days", "a week ago", "2 days before" and "三天后". */
const offset: Rule = (cursor) => {
  const lead = cursor.token(-1);
  const inside = cursor.take('in') ?? cursor.match(/^after$/);
  const length = takeLength(cursor, !inside || cursor.token(-1)?.text === 'za');
  if (!length) return undefined;
  if (cursor.take('ago')) return { offset: negative(length), dayShift: 0 };
  if (cursor.take('later') ?? inside) return { offset: length, dayShift: 0 };
  if (lead?.meaning.for || isShorterThanDay(length)) return undefined;
  const isWeekOn = length.unit === 'week' && cursor.peek(1).weekday && cursor.token()?.text === 'on';
  const isFromToday = cursor.token()?.text === 'od' && cursor.peek(1).dayShift === 0 && !lead;
  const from =
    !TAKES_LENGTH.test(lead?.text ?? '') && cursor.match(isWeekOn || isFromToday ? /^o[nd]$/ : /^from$/);
  const sign = (from || cursor.take('after') ? 1 : 0) - (cursor.take('before') ? 1 : 0);
  const anchored = Object.keys(cursor.peek()).length > 0 || /^\d/.test(cursor.token()?.text ?? '');
  return sign && anchored ? { offset: sign < 0 ? negative(length) : length } : undefined;
};

const duration: Rule = (cursor) => {
  const introduced = cursor.take('for');
  const length = takeLength(cursor, introduced);
  return length && { length };
};

/** "Early", "the end of" and "底". It needs a period beside it, since people are also late for work. */
const edge: Rule = (cursor) => {
  const found = cursor.take('edge');
  if (cursor.touches()) cursor.match(/^-$/);
  return found && { edge: found };
};

export const RELATIVE_RULES = [nowOrNamedDay, period, stretch, offset, duration, edge];
