import type { Span } from '../text/fold.js';
import { list, spellOut } from '../text/patterns.js';
import type { DayPart, Edge, Length, Parts, Pick, Unit } from './parts.js';

/** Everything that a word can mean. The grammar sees only this, so it is the same for every language. */
export interface Meaning {
  number?: number;
  ordinal?: number;
  /** A Polish feminine ordinal, which names an hour. */
  hour?: number;
  /** A Chinese number with its 日 or 号. */
  dayOfMonth?: number;
  year?: number;
  month?: number;
  feast?: Parts;
  /** A set phrase that is a whole length, such as "kwadrans". */
  length?: Length;
  /** Which month or quarter a Roman numeral may be. */
  roman?: number;
  /** The month in which a season begins. */
  season?: number;
  /** 1 is Monday. */
  weekday?: number;
  /** Days from today. */
  dayShift?: number;
  unit?: Unit;
  /** A word that holds both a pick and a unit, such as 去年. */
  period?: { unit: Unit; shift: number };
  pick?: Pick;
  /** "Friday after next". */
  pickAfter?: Pick;
  edge?: Edge;
  dayPart?: DayPart;
  meridiem?: 'am' | 'pm';
  /** "Half" is 30 and "quarter" is 15. */
  minutes?: number;
  /** Which half of the year. */
  halfYear?: number;
  now?: true;
  midnight?: true;
  endOfDay?: true;
  /** A number after it may be an hour, if a day stands before it: "tomorrow by 5". */
  roughly?: true;
  oclock?: true;
  /** "A" or "an", which counts as one before a unit. */
  article?: true;
  the?: true;
  /** "The last Friday of", as opposed to "last Friday". */
  final?: true;
  at?: true;
  for?: true;
  in?: true;
  within?: true;
  ago?: true;
  later?: true;
  after?: true;
  before?: true;
  from?: true;
  since?: true;
  between?: true;
  to?: true;
  until?: true;
  and?: true;
  /** May stand between the pieces of one phrase. */
  glue?: true;
  /** Also an everyday word, so it needs a preposition or another piece beside it. */
  weak?: true;
}

export interface Token extends Span {
  text: string;
  meaning: Meaning;
}

export type Entry = [words: string, meaning: Meaning];
export type Vocabulary = Map<string, Meaning>;

/** A word listed twice has both meanings. */
export function lexicon(entries: Entry[]): Vocabulary {
  const meanings: Vocabulary = new Map();
  for (const [words, meaning] of entries)
    for (const word of spellOut(words)) meanings.set(word, { ...meanings.get(word), ...meaning });
  return meanings;
}

/** The entries of the lists stand for 1, 2, 3 and so on. */
export function numbered(key: 'month' | 'weekday', ...lists: string[]): Entry[] {
  return list(...lists).map((words, index) => [words, { [key]: index + 1 }]);
}

export function feast(words: string, month: number, day: number): Entry {
  return [words, { feast: { month, day } }];
}

const NOT_NOUNS = new Set(
  list(
    'off, please, pls, with, instead, is, was, will, would, works, then, as, but, or, if, i, prosze, zamiast',
    'too, also, only, again, because, so, though, tho, now, thanks, out, my, we, it, tez, bo, jednak',
  ),
);

/** Probably a noun, which a number before it would count. */
export function isNoun(token: Token | undefined): boolean {
  if (!token || NOT_NOUNS.has(token.text)) return false;
  return /^\p{L}/u.test(token.text) && Object.keys(token.meaning).length === 0;
}
