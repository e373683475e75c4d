import type { Arguments } from '@atrium/contracts';
import { parseTime, Temporal, wallTime } from '@atrium/time';
import type { Length, Unit } from '../dates/parts.js';
import { addLength } from '../dates/periods.js';
import { type Span, spanOf } from '../text/fold.js';
import { HAN_NUMBER, NUMBER_WORDS, readNumeral } from '../text/numbers.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import type { TimeSlot } from './time-arguments.js';

/** A change to a time that is known already: "an hour later", "the month before", "extend it by a day". */
export interface Shift {
  /** Negative for earlier or shorter. */
  by: Length;
  moves: 'both' | 'end';
  spans: Span[];
}

const LONGEST_SHIFT = { minutes: 24 * 60, other: 366 };
const NUMBERS = new Map([
  ...NUMBER_WORDS,
  ['half an', 0.5],
  ['half', 0.5],
  ['pol', 0.5],
  ['半', 0.5],
  ['poltorej', 1.5],
]);
const UNITS: [string, Unit, number][] = [
  ['min(?:ute?s?|uty|s)?|分钟', 'minute', 1],
  ['quarter of an hour|kwadrans|刻钟', 'minute', 15],
  ['hours?|hrs?|(?<=\\d ?)h|godz(?:in[aeiyk]*)?|小时|钟头', 'minute', 60],
  ['days?|dzien|dnia?|天', 'day', 1],
  ['weeks?|tydzien|tygodni[aeu]?|周|星期|礼拜', 'week', 1],
  ['months?|miesi(?:ac[aeu]?|ecy)|月', 'month', 1],
  ['years?|roku?|lata?|年', 'year', 1],
];
const LENGTH = wholeWords(
  `(?:(?<count>(?<![\\d:.])\\d{1,3}(?:[.,]5)?|${anyOf(...NUMBERS.keys())}|${HAN_NUMBER}|an?|the|another) ?个?(?<half>半)? ?(?:more |extra )?)?` +
    `(?:${UNITS.map(([words], index) => `(?<unit${index}>${words})`).join('|')})(?<andHalf> and a half)?`,
  'g',
);

/** For each way: the words that stand right after the length, right before it, and anywhere before it. */
const WAYS = (
  [
    [-1, 'end', 'shorter, less, krocej, mniej', '少', 'shorten, cut, skroc\\w*, 缩短'],
    [
      1,
      'end',
      'longer, more, extra, dluzej, wiecej',
      'another, extra, jeszcze, [多续加][订请休加]?',
      'extend, przedluz\\w*, wydluz\\w*, 延长',
    ],
    [
      -1,
      'both',
      'earlier, sooner, before(?: that| it)?, prior, wczesniej(?:sz\\w+)?, wstecz, przedtem',
      'previous, prior, poprzedni\\w*, wczesniejsz\\w+, 再上, 早',
      'forward, pull, przyspiesz\\w*, 提[前早], 往前',
    ],
    [
      1,
      'both',
      'later, after(?: that| it)?(?! all), pozniej, dalej',
      'following, kolejn\\w+, 再下, 晚',
      'back, push, delay, postpone, (?:move|shift)(?=.* by ), (?:przesun|przeloz|opozni)\\w*, 推[迟后], 延[后迟期], 往后, 顺延',
    ],
  ] as const
).map(([sign, moves, following, leading, verbs]) => ({
  sign,
  moves,
  following: new RegExp(
    `^ ?${anyOf(following)}(?![a-z])(?! (?:tomorrow|yesterday|next|last|easter|christmas|\\d))`,
  ),
  leading: new RegExp(`(?:the )?${anyOf(leading)} ?$`),
  verb: wholeWords(anyOf(verbs)),
}));
/** After these, a unit is part of a date or says how long: "to next week", "for two hours". */
const NO_SHIFT =
  /(?:\b(?:to|next|last|this|every|half a|na|do|w|przyszl\w+|tego|co)|[上下这本每今明后昨\d到])个? ?$/;

const BESIDE = /(?<![提往最推延])[前后]一个?(?:天|周|星期|月)/;
const NEXT_DAY = wholeWords(
  anyOf('(?:the )?next day(?! off), nastepn(?:y dzien|ego dnia), nazajutrz, 第二天, 隔天, 次日'),
);

function lengthOf({ groups = {} }: RegExpExecArray): Length {
  const [, unit = 'day', size = 1] = UNITS.find((_, index) => groups[`unit${index}`]) ?? [];
  const { count: written = '', half, andHalf } = groups;
  const count =
    NUMBERS.get(written) ??
    (/^\d/.test(written)
      ? Number(written.replace(',', '.'))
      : /^[a-z]*$/.test(written)
        ? 1
        : readNumeral(written));
  return { count: (count + ((half ?? andHalf) ? 0.5 : 0)) * size, unit };
}

export function findShift(folded: string): Shift | undefined {
  const beside = BESIDE.exec(folded);
  if (beside) {
    const unit = UNITS.find(([words]) => new RegExp(words).test(beside[0]))?.[1] ?? 'day';
    return {
      by: { count: beside[0].startsWith('前') ? -1 : 1, unit },
      moves: 'both',
      spans: [spanOf(beside)],
    };
  }
  const nextDay = NEXT_DAY.exec(folded);
  if (nextDay) return { by: { count: 1, unit: 'day' }, moves: 'both', spans: [spanOf(nextDay)] };
  for (const match of folded.matchAll(LENGTH)) {
    const { start, end } = spanOf(match);
    const [before, after] = [folded.slice(0, start), folded.slice(end)];
    const { count, unit } = lengthOf(match);
    if (
      !Number.isInteger(count) ||
      count > LONGEST_SHIFT[unit === 'minute' ? 'minutes' : 'other'] ||
      (match[0].endsWith('月') && !match[0].includes('个') && !/[上下]$/.test(before))
    )
      continue;
    const takesVerb = !NO_SHIFT.test(before) && (match.groups?.count !== undefined || /\bo $/.test(before));
    const isMore = /^another|more|extra/.test(match[0]);
    const found = [
      ...WAYS.map((way) => ({ way, word: way.following.exec(after), offset: end })),
      ...WAYS.map((way) => ({ way, word: way.leading.exec(before), offset: 0 })),
      ...WAYS.map((way) => ({ way, word: takesVerb ? way.verb.exec(before) : null, offset: 0 })),
    ].find(({ word }) => word);
    const way = found?.way ?? (isMore ? WAYS[1] : undefined);
    if (!way) continue;
    const words = found?.word
      ? [{ start: found.offset + found.word.index, end: found.offset + spanOf(found.word).end }]
      : [];
    return { by: { count: way.sign * count, unit }, moves: way.moves, spans: [{ start, end }, ...words] };
  }
  return undefined;
}

/** The slot's arguments after the shift, or undefined if it has no such time. `skipsWeekends` suits what is planned. */
export function applyShift(
  { by, moves }: Shift,
  slot: TimeSlot,
  held: Arguments,
  zone: string,
  skipsWeekends: boolean,
): Arguments | undefined {
  const length = skipsWeekends && by.unit === 'day' ? { ...by, unit: 'workday' as const } : by;
  const shifted = (value: unknown, isEnd: boolean): unknown => {
    if (slot.kind === 'year') return by.unit === 'year' ? Number(value) + by.count : undefined;
    if (typeof value !== 'string') return undefined;
    if (slot.kind === 'month')
      return ['month', 'year'].includes(by.unit)
        ? addLength(Temporal.PlainDate.from(`${value}-01`), by)
            .toString()
            .slice(0, 7)
        : undefined;
    if (slot.kind === 'date') {
      if (by.unit === 'minute') return undefined;
      // The last day of a month stays one.
      const overhang = Number(isEnd && by.unit === 'month');
      return addLength(Temporal.PlainDate.from(value).add({ days: overhang }), length)
        .subtract({ days: overhang })
        .toString();
    }
    const moment = parseTime(value, zone).withTimeZone(zone);
    const days =
      by.unit === 'minute' ? 0 : moment.toPlainDate().until(addLength(moment.toPlainDate(), length)).days;
    return wallTime(moment.add({ days, minutes: by.unit === 'minute' ? by.count : 0 }));
  };
  const [start, end] = [held[slot.start], slot.end === undefined ? undefined : held[slot.end]];
  const kept =
    slot.kind === 'dateTime' && typeof start === 'string'
      ? wallTime(parseTime(start, zone).withTimeZone(zone))
      : start;
  const first = moves === 'end' || start === undefined ? kept : shifted(start, false);
  const last = end === undefined ? undefined : shifted(end, true);
  if (first === undefined || (moves === 'end' && last === undefined)) return undefined;
  return { [slot.start]: first, ...(slot.end && last !== undefined && { [slot.end]: last }) };
}
