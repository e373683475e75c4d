import { type Span, spanOf } from '../text/fold.js';
import { HAN_NUMBER, NUMBER_WORDS, readNumeral } from '../text/numbers.js';
import { anyOf, wholeWords } from '../text/patterns.js';

export interface Count extends Span {
  count: number;
}

/** The forms that Polish numbers take in "sześcioosobowa" and "dla czworga", from two upwards. */
const POLISH_COMBINING = [
  'dwu',
  'trzy',
  'cztero',
  'piecio',
  'szescio',
  'siedmio',
  'osmio',
  'dziewiecio',
  'dziesiecio',
];
const NUMBERS = new Map([
  ...NUMBER_WORDS,
  ...POLISH_COMBINING.map((word, index) => [word, index + 2] as const),
  ['a dozen', 12],
]);
const NUMBER = `((?<![\\d.:/]|\\d,)\\d{1,4}(?![\\d:/]|[.,]\\d)|${anyOf(...NUMBERS.keys())}|(?<![周期拜])${HAN_NUMBER})`;
const PEOPLE = anyOf(
  'people, persons?, ppl, pax, attendees, participants, guests, colleagues, seats?, seater, of us',
  'osob[ay]?, os, osobow[aeyj]+, uczestnikow, ludzi, gosci, miejsca?, 个?人(?!民), 位, 名, 个?座位?',
);
const STATED = wholeWords(`${NUMBER}[ -]?${PEOPLE}`, 'g');
const LEADS = anyOf(
  'for, dla, seats, seating, fits, holds, party of, group of, team of, we are, jest nas, bedzie nas',
);
const IMPLIED = wholeWords(`${LEADS} ${NUMBER}`, 'g');

function counts(pattern: RegExp, folded: string): Count[] {
  return [...folded.matchAll(pattern)].map((match) => {
    const number = match[1] ?? '';
    return { ...spanOf(match), count: NUMBERS.get(number) ?? readNumeral(number) };
  });
}

/** "Six people", "6-osobowa", "六个人". */
export function findStatedCounts(folded: string): Count[] {
  return counts(STATED, folded);
}

/** "For six", which is a head count only where it is no time. */
export function findImpliedCounts(folded: string): Count[] {
  return counts(IMPLIED, folded);
}
