import type { Locale } from '@atrium/contracts';
import { isShorterThanDay, namesDay, type TimePhrase } from '../dates/parts.js';
import { blank, fold, hasHan, type Span } from '../text/fold.js';
import { findValues, spansOf, type Values } from '../values/find-values.js';
import { COMMON_WORDS, type Concept, type Role } from './common-words.js';
import { stemsOf } from './inflection.js';

/** One word, Chinese character or value. */
export interface Word extends Span {
  text: string;
  role: Role | 'content' | 'value';
  concept?: Concept;
  /** The terms under which it can match, each with how good such a match is. */
  forms: Map<string, number>;
}

/** A text as the matcher sees it: an example, a message or a part of one. */
export interface Utterance {
  text: string;
  language: Locale;
  folded: string;
  values: Values;
  words: Word[];
}

/** Returns the known word for a misspelt one, or for two that are usually written as one. */
export interface Proofreader {
  correct(word: string): string | undefined;
  knows(word: string): boolean;
}

export const LIKENESS = {
  same: 1,
  concept: 0.9,
  stem: 0.8,
  loneCharacter: 0.85,
  character: 0.45,
  anyTime: 0.7,
};
const TOKEN = /\p{Script=Han}|[a-z][a-z\d]*(?:'[a-z]+)?|(?:(?!\p{Script=Han})\p{L})+/gu;
const LONGEST_PHRASE = 4;

type Token = Span & { text: string };

function tokensOf(rest: string, proofreader: Proofreader | undefined): Token[] {
  const tokens: Token[] = [];
  for (const match of rest.matchAll(TOKEN)) {
    const text = match[0] === "it's" ? match[0] : match[0].replace(/'s$/, '');
    const token = { text, start: match.index, end: match.index + match[0].length };
    const last = tokens.at(-1);
    if (
      last &&
      last.end + 1 === token.start &&
      text.length > 2 &&
      proofreader?.knows(last.text + text) &&
      !hasHan(text)
    )
      tokens.splice(-1, 1, { ...token, text: last.text + text, start: last.start });
    else tokens.push(token);
  }
  return tokens.map((token) => ({ ...token, text: proofreader?.correct(token.text) ?? token.text }));
}

function latinForms(text: string, polish: boolean): [string, number][] {
  const stems = stemsOf(text, polish).map((stem): [string, number] => [`${stem}-`, LIKENESS.stem]);
  return [...stems, [text, LIKENESS.same]];
}

/** The longest common word or set phrase that starts at the token, else the token as a content word. */
function wordAt(tokens: Token[], index: number, first: Token, polish: boolean): Word {
  let word: Word = { ...first, role: 'content', forms: new Map() };
  let phrase = '';
  let previous: Token | undefined;
  for (const token of tokens.slice(index, index + LONGEST_PHRASE)) {
    if (previous && token.start - previous.end > 1) break;
    phrase += previous && !hasHan(token.text) ? ` ${token.text}` : token.text;
    previous = token;
    const common = COMMON_WORDS.get(phrase);
    if (common) word = { ...word, ...common, text: phrase, end: token.end };
  }
  // "Do" is Polish for "to".
  if (polish && word.text === 'do') return { ...word, role: 'filler', concept: undefined };
  if (word.concept)
    word.forms.set(`~${word.concept}`, word.role === 'verb' ? LIKENESS.concept : LIKENESS.same);
  if (word.role === 'verb' || word.role === 'content')
    for (const [term, likeness] of hasHan(word.text)
      ? [[word.text, LIKENESS.same] as const]
      : latinForms(word.text, polish))
      word.forms.set(term, likeness);
  return word;
}

/** Chinese has no spaces, so a character matches well only together with a neighbour. */
function pairCharacters(words: Word[]): void {
  const isCharacter = (word?: Word): word is Word => word?.role === 'content' && hasHan(word.text);
  // A length may sit inside a word: 请三天假 is 请假 for three days.
  const row = words.filter(({ text }) => text !== '#length');
  for (const [index, word] of row.entries()) {
    if (!isCharacter(word)) continue;
    const [before, after] = [row[index - 1], row[index + 1]];
    if (isCharacter(before)) word.forms.set(before.text + word.text, LIKENESS.same);
    if (isCharacter(after)) word.forms.set(word.text + after.text, LIKENESS.same);
    word.forms.set(word.text, word.forms.size > 1 ? LIKENESS.character : LIKENESS.loneCharacter);
  }
}

function grainOf({ from, to }: TimePhrase): string {
  if (from.clock ?? to?.clock ?? from.now) return 'clock';
  if (!namesDay(from) && !namesDay(to) && from.length)
    return isShorterThanDay(from.length) ? 'clock' : 'length';
  if (from.day ?? from.weekday ?? from.dayPart ?? from.dayShift !== undefined) return 'day';
  if (from.month) return 'month';
  return from.period?.unit ?? (from.year ? 'year' : 'day');
}

function valueWords({ times, money, headCounts, identifiers, quotes, numbers }: Values): Word[] {
  const word = ({ start, end }: Span, kind: string, ...others: [string, number][]): Word => ({
    start,
    end,
    text: `#${kind}`,
    role: 'value',
    forms: new Map([[`#${kind}`, LIKENESS.same], ...others]),
  });
  return [
    ...times.flatMap((time) =>
      time.spans.slice(0, 1).map((span) => word(span, grainOf(time), ['#time', LIKENESS.anyTime])),
    ),
    ...money.map((span) => word(span, 'money')),
    ...headCounts.map((span) => word(span, 'headCount')),
    ...identifiers.map((span) => word(span, 'employee')),
    ...quotes.map((span) => word(span, 'quote')),
    ...numbers.map((span) =>
      word(span, 'number', ['#money', /[.,]\d\d$/.test(span.text) ? LIKENESS.same : LIKENESS.anyTime]),
    ),
  ];
}

export function readWords(rest: string, polish: boolean, proofreader?: Proofreader): Word[] {
  const tokens = tokensOf(rest, proofreader);
  const words: Word[] = [];
  for (const [index, token] of tokens.entries())
    if (token.start >= (words.at(-1)?.end ?? 0)) words.push(wordAt(tokens, index, token, polish));
  return words;
}

export function analyse(text: string, polish: boolean, proofreader?: Proofreader): Utterance {
  const folded = fold(text);
  const values = findValues(text);
  const words = [...readWords(blank(folded, spansOf(values)), polish, proofreader), ...valueWords(values)];
  words.sort((a, b) => a.start - b.start);
  pairCharacters(words);
  return { text, language: hasHan(text) ? 'zh' : polish ? 'pl' : 'en', folded, values, words };
}

export function hasConcept({ words }: Utterance, ...concepts: Concept[]): boolean {
  return words.some(({ concept }) => concept !== undefined && concepts.includes(concept));
}
