import { hasHan } from '../text/fold.js';
import { anyOf } from '../text/patterns.js';
import { CHINESE, CHINESE_FORMS } from './chinese.js';
import { ENGLISH } from './english.js';
import type { Meaning, Token } from './lexicon.js';
import { POLISH } from './polish.js';

const ORDINAL_ENDING = anyOf(
  'st, nd, rd, th, t?ego, go, szy, szego, [gc]i, [tm]y, s?t[ay], s?tej, [mg]?i?ej',
);
const NUMERIC = new RegExp(
  [
    '\\d{4}([-/.])\\d{1,2}\\1\\d{1,2}(?!\\d)',
    '\\d{1,2}([-/.])\\d{1,2}\\2(?:\\d{4}|\\d\\d)(?![\\d:])',
    '\\d{4}[-/](?:1[0-2]|0?[1-9])(?![\\d/]|-\\d{1,2}\\b)',
    '(?:19|20)\\d\\d( ?)(?:0[1-9]|1[0-2])\\3[0-3]\\d(?![\\d:])',
    '(?<![a-z][/-]?)(?:0?[1-9]|1[0-2])-(?:19|20)\\d\\d(?![\\d/-])',
    '(?<![a-z][/-]?)\\d{1,2}[/.]\\d{4}(?!\\d)',
    '(?:[7-9]|[01]\\d|2[0-3])h[0-5]\\d(?![\\da-z])',
    '\\d{1,2}(?: : | |)[0-5]\\d(?= ?[ap]\\.?m\\b)(?<=\\d\\D*\\d\\d)(?<!\\d 1[0-2])',
    '\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?!\\d)',
    '\\d{1,2}(?:[/\\\\]| / )\\d{1,2}(?!\\d)',
    `\\d{1,2}-?${ORDINAL_ENDING}(?![a-z])`,
    '\\d+(?:\\.\\d+|,5(?!\\d))?',
  ].join('|'),
  'y',
);
const WORD = /[a-z]+(?:'[a-z]+)?|(?<=\d)'s/y;
/** A full stop mostly ends an abbreviation here, and 个 only links a number to its unit. */
const SKIPPED = /[\s.个]/;
const LONGEST_PHRASE = 4;
const LONGEST_CHINESE_WORD = 4;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Rarer ways to write a date or a time, as the usual ones: "20270302", "15h30", "730pm" and "3 / 2". */
function respelt(text: string, rest: string): string {
  if (!/^\d/.test(text)) return text.replace(/'s$/, '');
  if (/^ ?[ap]\.?m\b/.test(rest)) return text.replace(/^(\d{1,2})(?: : | |)(\d\d)$/, '$1:$2');
  return text
    .replace(/^((?:19|20)\d\d) ?(\d\d) ?(\d\d)$/, '$1-$2-$3')
    .replace(/^(\d+)h(?=\d)/, '$1:')
    .replace(/\\| \/ |-(?=\d{4}$)(?<=^\d{1,2}-)/, '/');
}

function numericMeaning(text: string): Meaning {
  if (/[a-z]$/.test(text)) {
    const ordinal = Number.parseInt(text, 10);
    return /(?:a|ej)$/.test(text) ? { ordinal, hour: ordinal } : { ordinal };
  }
  return /^\d+(?:[.,]\d{1,2})?$/.test(text) ? { number: Number(text.replace(',', '.')) } : {};
}

function chineseAt(text: string, start: number): [string, Meaning] | undefined {
  let best: [string, Meaning] | undefined;
  for (const { pattern, read } of CHINESE_FORMS) {
    const found = matchAt(pattern, text, start);
    if (found) best ??= [found[0], read(found[1] ?? '')];
  }
  for (let length = LONGEST_CHINESE_WORD; length > (best?.[0].length ?? 0); length -= 1) {
    const word = text.slice(start, start + length);
    const meaning = CHINESE.get(word);
    if (meaning) return [word, meaning];
  }
  return best;
}

function split(text: string): Token[] {
  const tokens: Token[] = [];
  const chinese = hasHan(text);
  for (let start = 0; start < text.length;) {
    if (SKIPPED.test(text.charAt(start))) {
      start += 1;
      continue;
    }
    const plain = (matchAt(NUMERIC, text, start) ?? matchAt(WORD, text, start))?.[0] ?? text.charAt(start);
    const [word, meaning] = (chinese ? chineseAt(text, start) : undefined) ?? [plain];
    const end = start + word.length;
    const usual = respelt(word, text.slice(end, end + 6));
    tokens.push({ text: usual, start, end, meaning: meaning ?? numericOrNone(usual) });
    start = end;
  }
  return tokens;
}

function numericOrNone(word: string): Meaning {
  if (/^[,()]?$/.test(word)) return { glue: true };
  return /^\d/.test(word) ? numericMeaning(word) : {};
}

function lookUp(words: string, polish: boolean): Meaning | undefined {
  const [own, other] = polish ? [POLISH, ENGLISH] : [ENGLISH, POLISH];
  // Short words collide ("do", "to", "ten"); longer ones are safe to borrow in a mixed message.
  return own.get(words) ?? (words.length > 4 ? other.get(words) : undefined);
}

/** "Twenty" and "third" make one number, as do "dwudziesta" and "pierwsza". */
function compound(tens: Token, ones: Token): Meaning | undefined {
  const base = tens.meaning.number ?? tens.meaning.ordinal ?? 0;
  const extra = ones.meaning.number ?? ones.meaning.ordinal ?? 0;
  const spelled = /^[a-z]/.test(tens.text) && /^[a-z]/.test(ones.text);
  if (!spelled || base < 20 || base % 10 !== 0 || extra < 1 || extra > 9) return undefined;
  if (ones.meaning.number) return tens.meaning.number ? { number: base + extra } : undefined;
  return ones.meaning.hour ? { ordinal: base + extra, hour: base + extra } : { ordinal: base + extra };
}

function joinNumbers(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const width = joined.at(-1)?.text === '-' ? 2 : 1;
    const tens = joined.at(-width);
    const meaning = tens && compound(tens, token);
    if (meaning) joined.splice(-width, width, { ...token, start: tens.start, meaning });
    else joined.push(token);
  }
  return joined;
}

/** "Two thousand and twenty seven". */
function joinYears(tokens: Token[]): Token[] {
  const index = tokens.findIndex(({ text }, at) => text === 'thousand' && tokens[at - 1]?.text === 'two');
  const last = index + (tokens[index + 1]?.text === 'and' ? 2 : 1);
  const [first, years] = [tokens[index - 1], tokens[last]];
  if (!first || !years?.meaning.number) return tokens;
  const number = 2000 + years.meaning.number;
  const year = { text: String(number), start: first.start, end: years.end, meaning: { number } };
  return tokens.toSpliced(index - 1, last - index + 2, year);
}

/** Splits folded text into tokens with their meanings. A set phrase such as "po południu" is one token. */
export function tokenize(text: string, polish: boolean): Token[] {
  const words = split(text);
  const tokens: Token[] = [];
  for (const [index, word] of words.entries()) {
    if (word.start < (tokens.at(-1)?.end ?? 0)) continue;
    let token = word;
    let phrase = '';
    for (const last of words.slice(index, index + LONGEST_PHRASE)) {
      phrase = phrase ? `${phrase} ${last.text}` : last.text;
      const meaning = lookUp(phrase, polish);
      if (meaning) token = { text: phrase, start: word.start, end: last.end, meaning };
    }
    tokens.push(token);
  }
  return joinYears(joinNumbers(tokens));
}

/** Whether more of the words are in the Polish lexicon alone than in the English one alone. */
export function leansPolish(text: string): boolean {
  const words = text.match(/[a-z]{2,}/g) ?? [];
  return words.reduce((lead, word) => lead + Number(POLISH.has(word)) - Number(ENGLISH.has(word)), 0) > 0;
}
