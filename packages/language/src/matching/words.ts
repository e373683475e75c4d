import type { Locale } from '@atrium/contracts';
import { isShorterThanDay, namesDay, type TimePhrase } from '../dates/parts.js';
import { blank, fold, hasHan, type Span } from '../text/fold.js';
import { findValues, spansOf, type Values } from '../values/find-values.js';
import { COMMON_WORDS, type Concept, type Role } from './common-words.js';
import { stemsOf } from './inflection.js';
import { sensesAt } from './thesaurus.js';

/** One word, Chinese character or value. */
export interface Word extends Span {
  text: string;
  role: Role | 'content' | 'value';
  concept?: Concept;
  /** What the thesaurus says that it may mean. */
  senses: string[];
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
  sense: 0.95,
  concept: 0.9,
  stem: 0.8,
  loneCharacter: 0.85,
  character: 0.45,
  anyTime: 0.7,
};
const TOKEN = /\p{Script=Han}|[a-z][a-z\d]*(?:'[a-z]+)?|(?:(?!\p{Script=Han})\p{L})+/gu;
const LONGEST_PHRASE = 5;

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

/** The tokens from the index on that nothing but a space or a hyphen parts. */
function runAt(tokens: Token[], index: number): Token[] {
  const run = tokens.slice(index, index + LONGEST_PHRASE);
  const gap = run.findIndex((token, at) => token.start - (run[at - 1]?.end ?? token.start) > 1);
  return gap < 0 ? run : run.slice(0, gap);
}

function phraseOf(run: Token[]): string {
  return run.map(({ text }, at) => (at > 0 && !hasHan(text) ? ` ${text}` : text)).join('');
}

/** "How much do I make?", where "make" has no object. */
function isEarning(tokens: Token[], index: number): boolean {
  const [verb, next] = [tokens[index]?.text ?? '', tokens[index + 1]?.text ?? ''];
  const asks = tokens.slice(0, index).some(({ text }) => text === 'much' || text === 'what');
  return (
    /^ma(?:ke|de|king)$/.test(verb) &&
    tokens[index - 1]?.text === 'i' &&
    asks &&
    !/^(?:a|an|the|my|it)$/.test(next)
  );
}

/** The longest common word or phrase of the thesaurus that starts at the token, else the token as a content word. */
function wordAt(tokens: Token[], index: number, first: Token, polish: boolean): Word {
  const run = runAt(tokens, index);
  const known = sensesAt(run.map(({ text }) => text));
  const commonLength = run.findLastIndex((_, at) => COMMON_WORDS.has(phraseOf(run.slice(0, at + 1)))) + 1;
  const taken = run.slice(0, Math.max(1, known.length, commonLength));
  const text = phraseOf(taken);
  const common = COMMON_WORDS.get(text);
  const senses = known.length === taken.length && common?.role !== 'filler' ? known.senses : [];
  if (taken.length === 1 && isEarning(tokens, index))
    return { ...first, role: 'content', senses: ['pay'], forms: new Map([['=pay', LIKENESS.sense]]) };
  const end = taken.at(-1)?.end ?? first.end;
  const word: Word = { start: first.start, end, text, role: 'content', ...common, senses, forms: new Map() };
  // "Do" is Polish for "to".
  if (polish && text === 'do') return { ...word, role: 'filler', concept: undefined };
  if (word.concept)
    word.forms.set(`~${word.concept}`, word.role === 'verb' ? LIKENESS.concept : LIKENESS.same);
  for (const sense of senses) word.forms.set(`=${sense}`, LIKENESS.sense);
  if (word.role === 'verb' || word.role === 'content')
    for (const [term, likeness] of hasHan(text) ? [[text, LIKENESS.same] as const] : latinForms(text, polish))
      word.forms.set(term, likeness);
  return word;
}

/** A Chinese character that is no word of the thesaurus. */
export function isCharacter({ role, text, senses }: Word): boolean {
  return role === 'content' && hasHan(text) && senses.length === 0;
}

/** Chinese has no spaces, so a character matches well only together with a neighbour. */
function pairCharacters(words: Word[]): void {
  const isChinese = (word?: Word): word is Word => word?.role === 'content' && hasHan(word.text);
  // A length may sit inside a word: 请三天假 is 请假 for three days.
  const row = words.filter(({ text }) => text !== '#length');
  for (const [index, word] of row.entries()) {
    if (!isCharacter(word)) continue;
    const [before, after] = [row[index - 1], row[index + 1]];
    if (isChinese(before)) word.forms.set(before.text.slice(-1) + word.text, LIKENESS.same);
    if (isChinese(after)) word.forms.set(word.text + after.text.charAt(0), LIKENESS.same);
    const isInWord = [before, after].some((other) => other && isCharacter(other));
    word.forms.set(word.text, isInWord ? LIKENESS.character : LIKENESS.loneCharacter);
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
    senses: [],
    forms: new Map([[`#${kind}`, LIKENESS.same], ...others]),
  });
  const timeWord = (span: Span, time: TimePhrase): Word => {
    const plain = word(span, grainOf(time), ['#time', LIKENESS.anyTime]);
    if (!time.from.feast) return plain;
    return { ...plain, senses: ['feast'], forms: new Map([...plain.forms, ['=feast', LIKENESS.sense]]) };
  };
  return [
    ...times.flatMap((time) => time.spans.slice(0, 1).map((span) => timeWord(span, time))),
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
