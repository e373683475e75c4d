import type { Temporal } from '@atrium/time';
import { findTimes } from '../dates/find-times.js';
import { isShorterThanDay, type Length, namesDay, type TimePhrase } from '../dates/parts.js';
import { addLength } from '../dates/periods.js';
import { resolvePhrase } from '../dates/resolve-phrase.js';
import { fold, type Span, spanOf } from '../text/fold.js';
import { HAN_NUMBER, NUMBER_WORDS, readNumeral } from '../text/numbers.js';
import { anyOf, wholeWords } from '../text/patterns.js';

/** How something repeats: "every other Tuesday". Weekdays count from 1 for Monday. */
export interface Repetition extends Span {
  frequency: 'DAILY' | 'WEEKLY' | 'MONTHLY';
  interval: number;
  weekdays: number[];
  /** "The first Monday of every month", and -1 for the last. */
  nth?: number;
}

/** When a series ends: "eight times", "for six weeks" or "until June". */
export type SeriesEnd = Span & { count?: number; length?: Length; until?: TimePhrase };

const CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const WORKDAYS = [1, 2, 3, 4, 5];
const DAY_NAMES = [
  'mon(?:days?)?, poniedzial(?:ek|ki), 一',
  'tue(?:s|sdays?)?, wtor(?:ek|ki), 二',
  'wed(?:nesdays?)?, srod[aey], 三',
  'thu(?:rs|rsdays?)?, czwart(?:ek|ki), 四',
  'fri(?:days?)?, piat(?:ek|ki), 五',
  'sat(?:urdays?)?, sobot[aey], 六',
  'sun(?:days?)?, niedziel[ae], 日',
].map((names) => anyOf(names));
const DAY = `(?:${DAY_NAMES.join('|')})`;
// In 每周三点 the numeral is an hour, and in 每周一次 a count.
const DAYS = `${DAY}(?![点次])(?:(?:,? (?:and|i|oraz) |, ?|[和/]?(?:周|星期))${DAY}(?!点))*`;
const NUMBER = `(?:\\d{1,3}|${anyOf(...NUMBER_WORDS.keys())}|${HAN_NUMBER})`;
const NTH = ['first|pierwsz[ya]', 'second|drug[ia]', 'third|trzecia?', 'fourth|czwart[ya]', 'last|ostatnia?'];
const WORKDAY = 'weekdays?|(?:working|work|business) ?days?|(?:dzien|dni) robocz[ey]|工作日';
const EVERY = '(?:every|each|co|(?:w )?kazd(?:y|a|ego)) ';

const RHYTHM = wholeWords(
  [
    `(?:${NTH.join('|')}) ${DAY} (?:of )?${EVERY}(?:month|miesiaca)`,
    `${EVERY}(?:(?:other|second|drug[ia]|${NUMBER}) )?(?:${WORKDAY}|days?|weeks?|months?|dzien|dnia?|tydzien|tygodni[ea]|miesiace?|${DAYS})`,
    `(?:on )?weekdays|w dni robocze`,
    // "Our weekly sync" names a meeting, and may ask for only one of it.
    '(?<!\\b(?:our|the|my|nasz[aey]?) )(?:daily|(?:bi-?)?weekly|fortnightly|monthly|codzienn[a-z]+|cotygodniow[a-z]+|comiesieczn[a-z]+)',
    `(?=[a-z]+days\\b|poniedzialki|wtorki|srody|czwartki|piatki)(?<!(?:od|do) )${DAYS}`,
    `(?:每隔一?|每${NUMBER}?|隔)个?(?:工作日|天|月|(?:周|星期|礼拜)(?:${DAYS})?)(?:一次)?`,
  ].join('|'),
  'g',
);
const ON_DAYS = new RegExp(`^ (?:on|we?) ${DAYS}(?![a-z])`);
const COUNT = wholeWords(
  `(?:一?共|连续|w sumie |lacznie )?(${NUMBER}) ?(?:times|occurrences|sessions|meetings|dates|in (?:total|all)|razy|spotka(?:n|nia)|termin(?:y|ow)|[次场回])`,
);
const UNTIL = wholeWords('(?:until|till|through|ending|do|直到|到|至)(?: konca| the end of)? ?', 'g');

function numberOf(text: string): number {
  return NUMBER_WORDS.get(text) ?? readNumeral(text);
}

export function findRepetition(folded: string): Repetition | undefined {
  const [first, second] = [...folded.matchAll(RHYTHM)].map((found) => rhythmOf(found, folded));
  // In "a weekly sync, Mondays" the second gives the day.
  return first && second && first.weekdays.length === 0 && second.weekdays.length > 0
    ? { ...second, interval: Math.max(first.interval, second.interval) }
    : first;
}

function rhythmOf(found: RegExpExecArray, folded: string): Repetition {
  const words = found[0] + (ON_DAYS.exec(folded.slice(spanOf(found).end))?.[0] ?? '');
  const named = words.replace('一次', '').replace(/^.*?(?:周|星期|礼拜)|^[每隔].*/, '');
  const isWorkdays = new RegExp(WORKDAY).test(words);
  const weekdays = isWorkdays
    ? WORKDAYS
    : DAY_NAMES.flatMap((name, day) => (wholeWords(name).test(named) ? day + 1 : []));
  const isMonthly = /month|miesi|月/.test(words);
  const place = isMonthly ? NTH.findIndex((each) => new RegExp(`^(?:${each}) `).test(words)) + 1 : 0;
  const every = new RegExp(`^(?:${EVERY}|每)(${NUMBER})(?![a-z])`).exec(words)?.[1];
  const isAlternate = !place && /other|second|drug|bi-?week|fortnight|隔/.test(words);
  return {
    start: found.index,
    end: found.index + words.length,
    frequency: isMonthly
      ? 'MONTHLY'
      : weekdays.length > 0 || /week|fortn|ty[dg]|[周期拜]/.test(words)
        ? 'WEEKLY'
        : 'DAILY',
    interval: every ? numberOf(every) : isAlternate ? 2 : 1,
    weekdays,
    ...(place && { nth: place === NTH.length ? -1 : place }),
  };
}

export function findSeriesEnd(text: string): SeriesEnd | undefined {
  const folded = fold(text);
  const counted = COUNT.exec(folded);
  if (counted) return { ...spanOf(counted), count: numberOf(counted[1] ?? '') };
  for (const lead of folded.matchAll(UNTIL)) {
    const rest = spanOf(lead).end;
    const [time] = findTimes(text.slice(rest).split(/,| at | o /)[0] ?? '');
    const [span] = time?.spans ?? [];
    if (time && span?.start === 0 && namesDay(time.from) && !time.from.clock)
      return { start: lead.index, end: rest + span.end, until: { from: time.from, spans: [] } };
  }
  for (const words of folded.matchAll(
    wholeWords(`(?:(?:the )?next |kolejne |najblizsze |连续)?${NUMBER} ?个?(?:[a-z]+|[天周月]|星期)`, 'g'),
  )) {
    const { length, stretch } = findTimes(words[0])[0]?.from ?? {};
    const long = length ?? stretch;
    if (long && !isShorterThanDay(long))
      return { ...spanOf(words), length: { count: long.count, unit: long.unit } };
  }
  return undefined;
}

/** The part of an RRULE that ends a series which begins on that day. */
export function endOf(
  { count, length, until }: SeriesEnd,
  first: Temporal.PlainDate,
  now: Temporal.ZonedDateTime,
): string | undefined {
  if (count) return `COUNT=${count}`;
  const after = length
    ? addLength(first, length)
    : until && resolvePhrase(until, now, 'future', first)?.end.toPlainDate();
  return after && `UNTIL=${after.subtract({ days: 1 }).toString().replaceAll('-', '')}`;
}

/** An RRULE with no end. */
export function ruleOf({ frequency, interval, weekdays, nth }: Repetition): string {
  const days = weekdays.map((day) => `${nth ?? ''}${CODES[day - 1]}`).join();
  return [`FREQ=${frequency}`, interval > 1 && `INTERVAL=${interval}`, days && `BYDAY=${days}`]
    .filter(Boolean)
    .join(';');
}
