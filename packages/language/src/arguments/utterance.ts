import type { Locale } from '@atrium/contracts';
import type { Lexicon } from '../intents/lexicon.js';
import { blank, fold } from '../text/fold.js';
import { type Word, wordsOf } from '../text/words.js';
import { findValues, spansOf, type Values } from '../values/find-values.js';
import type { ChoiceFinder, ChoiceMention } from './choices.js';
import { type Colleagues, findNames, type Name } from './names.js';

/** A message or a part of one, with all in it that could be an argument of any tool. */
export interface Utterance {
  text: string;
  folded: string;
  language: Locale;
  values: Values;
  /** Those that are no part of a value. */
  words: Word[];
  choices: ChoiceMention[];
  names: Name[];
  lexicon: Lexicon;
}

export interface AnalysisOptions {
  language: Locale;
  lexicon: Lexicon;
  choices: ChoiceFinder;
  colleagues: Colleagues;
}

export function analyse(
  text: string,
  { language, lexicon, choices, colleagues }: AnalysisOptions,
): Utterance {
  const folded = fold(text);
  const values = findValues(text);
  const words = wordsOf(blank(folded, spansOf(values)));
  const mentions = choices.find(blank(folded, [...values.quotes, ...values.identifiers]), (word) =>
    lexicon.isWord(word),
  );
  const read = { text, folded, language, values, words, choices: mentions, lexicon };
  return { ...read, names: findNames(read, colleagues) };
}
