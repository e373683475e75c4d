import type { Cursor, Rule, RuleMatch } from './cursor.js';
import { isNoun } from './lexicon.js';
import type { Clock } from './parts.js';

const WITH_COLON = /^(\d{1,2}):(\d\d)/;
const WITH_DOT = /^(\d{1,2})\.(\d\d)$/;

function clockOf(hour: number, minute: number, exact = false): Clock | undefined {
  return hour > 24 || minute > 59 ? undefined : { hour, minute, exact: exact || hour === 0 || hour > 12 };
}

function withMeridiem(cursor: Cursor, clock: Clock): Clock | undefined {
  const letter = cursor.touches() ? cursor.match(/^[ap]$/)?.[0] : undefined;
  const meridiem = letter ? `${letter}m` : cursor.take('meridiem');
  if (!meridiem) return undefined;
  const hour = clock.hour > 12 ? clock.hour : (clock.hour % 12) + (meridiem === 'pm' ? 12 : 0);
  return { ...clock, hour, exact: true };
}

/** The number is a count or a day, as in "na 3 dni", "na 3 marca" and "na 3-5 marca". */
function countsSomething(cursor: Cursor): boolean {
  const { unit, month, weak, weekday, to, and } = cursor.peek();
  const opensDays = cursor.peek(-2).for && (to ?? and) && cursor.peek(1).number && cursor.peek(2).month;
  if (opensDays) return true;
  const isNth =
    weekday !== undefined && cursor.peek(-1).ordinal !== undefined && cursor.peek(-2).at === undefined;
  return unit !== undefined || isNth || (month !== undefined && (!weak || cursor.token()?.text === 'maja'));
}

function minutesWord(cursor: Cursor): number | undefined {
  const minutes = cursor.take('minutes') ?? cursor.integer(1, 30);
  cursor.match(/^分$/);
  return minutes;
}

function minutesAfterHour(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    const chinese = /[点时]/.test(cursor.token(-1)?.text ?? '');
    if (chinese && cursor.match(/^差$/)) return -(minutesWord(cursor) ?? 0) || undefined;
    if (chinese) cursor.match(/^过$/);
    else if (cursor.match(/^oh$/)) return cursor.integer(1, 9);
    if (!chinese && !/^[a-z]/.test(cursor.token()?.text ?? '')) return undefined;
    const minutes = chinese ? (cursor.take('minutes') ?? cursor.integer(0, 59)) : cursor.integer(10, 59);
    if (cursor.token()?.text === '分') cursor.index += 1;
    return countsSomething(cursor) ? undefined : minutes;
  });
}

/** "15:30", "3.30pm" and "at 9.15". */
const digital: Rule = (cursor) => {
  const introduced = cursor.take('at');
  // Polish "na" introduces dates as well as times.
  const onlyBeforeTimes = introduced && !cursor.peek(-1).for;
  const named = cursor.peek().unit === 'hour' && cursor.take('unit');
  const found = cursor.match(WITH_COLON) ?? cursor.match(WITH_DOT);
  const clock = found && clockOf(Number(found[1]), Number(found[2]), found[0].startsWith('0'));
  if (!found || !clock) return undefined;
  const qualified = withMeridiem(cursor, clock);
  cursor.take('oclock');
  if (qualified || named || found[0].includes(':')) return { clock: qualified ?? clock };
  const couldBeDate = !onlyBeforeTimes && clock.minute >= 1 && clock.minute <= 12;
  return couldBeDate || cursor.peek().unit ? undefined : { clock, weak: !introduced };
};

/** "At 3", "3pm", "one thirty pm", "o piętnastej", "godz. 15" and "三点半". */
const spoken: Rule = (cursor) => {
  const at = cursor.take('at');
  const prefixed = cursor.polish && cursor.peek().unit === 'hour' && cursor.take('unit') !== undefined;
  const hourWord =
    cursor.take('hour') ?? (at && cursor.token(-1)?.text === 'o' ? cursor.take('ordinal') : undefined);
  const hour = hourWord ?? cursor.integer(0, 24);
  if (hour === undefined) return undefined;
  const isLength = (cursor.peek(-2).for ?? cursor.peek(-2).in) || cursor.peek(1).ago || cursor.peek(1).later;
  const is24Hour = hour > 12 && hour < 24 && /^h(?:rs)?$/.test(cursor.token()?.text ?? '') && !isLength;
  const suffixed =
    (hourWord !== undefined || is24Hour) && cursor.peek().unit === 'hour'
      ? cursor.take('unit')
      : cursor.take('oclock');
  const minute = minutesAfterHour(cursor) ?? 0;
  const clock = minute < 0 ? clockOf(hour - 1 || 12, 60 + minute) : clockOf(hour, minute);
  if (!clock) return undefined;
  const qualified = withMeridiem(cursor, clock);
  if (qualified || suffixed) return { clock: qualified ?? clock };
  if (countsSomething(cursor)) return undefined;
  if (at || prefixed) return { clock };
  return hourWord !== undefined || clock.minute > 0 ? { clock, weak: hour <= 12 } : undefined;
};

/** "At 1530". */
const military: Rule = (cursor) => {
  const found = cursor.match(/^at$/) && cursor.match(/^([01]?\d|2[0-3])([0-5][05])$/);
  const clock = found && clockOf(Number(found[1]), Number(found[2]), found[0].startsWith('0'));
  return clock && !isNoun(cursor.token()) ? { clock } : undefined;
};

function hourAfter(cursor: Cursor, minutes: number): RuleMatch | undefined {
  const noon = cursor.peek().dayPart === 'noon' && cursor.take('dayPart');
  const hour = noon ? 12 : (cursor.take('hour') ?? cursor.integer(1, 24));
  const named = hour === undefined ? undefined : clockOf(hour, 0);
  if (!named) return undefined;
  cursor.take('oclock');
  const { hour: full, exact } = withMeridiem(cursor, named) ?? named;
  if (countsSomething(cursor)) return undefined;
  if (minutes > 0) return { clock: { hour: full, minute: minutes, exact } };
  return { clock: { hour: exact ? (full + 23) % 24 : full - 1 || 12, minute: 60 + minutes, exact } };
}

/** "Quarter past 3", "10 minutes to 4", "wpół do czwartej" and "za kwadrans trzecia". */
const pastOrTo: Rule = (cursor) => {
  const at = cursor.take('at');
  cursor.take('article');
  const za = cursor.match(/^(?:za|差)$/);
  const spelt = /^[a-z]/.test(cursor.token()?.text ?? '');
  const word = cursor.take('minutes');
  const minutes = word ?? cursor.integer(1, 30);
  if (minutes === undefined) return undefined;
  const counted = cursor.peek().unit === 'minute' && cursor.take('unit');
  if (za) return (cursor.peek().hour ?? cursor.peek(1).oclock) ? hourAfter(cursor, -minutes) : undefined;
  if (cursor.take('after') ?? (at && cursor.token(-1)?.text === 'half')) return hourAfter(cursor, minutes);
  // "10 to 11" is a range, and "at ten to five" is not.
  const counts =
    word || counted || (at && spelt && minutes % 5 === 0 && (cursor.peek(1).number ?? 99) < minutes);
  return (cursor.take('before') ?? (counts && cursor.take('to'))) ? hourAfter(cursor, -minutes) : undefined;
};

const midnight: Rule = (cursor) => {
  cursor.take('at');
  if (cursor.take('endOfDay')) return { clock: { hour: 23, minute: 59, exact: true } };
  return cursor.take('midnight') && { clock: { hour: 24, minute: 0, exact: true } };
};

/** "Afternoon", "late evening", "last night" and "明早". */
const partOfDay: Rule = (cursor) => {
  const pick = cursor.take('pick');
  if (!cursor.take('edge') && /^good$/.test(cursor.token(-1)?.text ?? '')) return undefined;
  const { dayShift = pick?.shift } = cursor.peek();
  const dayPart = cursor.take('dayPart');
  if (!dayPart) return undefined;
  return dayShift === undefined ? { dayPart } : { dayPart, dayShift };
};

const bareNumber: Rule = (cursor) => {
  const bare = cursor.integer(1, 31);
  return bare === undefined ? undefined : { bare };
};

export const CLOCK_RULES = [digital, spoken, military, pastOrTo, midnight, partOfDay, bareNumber];
