import type { Locale } from '@atrium/contracts';
import { leansPolish } from '../dates/tokenize.js';
import { fold, overlaps, type Span, spanOf } from '../text/fold.js';
import { detectLocale } from '../text/locale.js';
import { anyOf, WORD_END, WORD_START } from '../text/patterns.js';
import { findValues, spansOf } from '../values/find-values.js';
import { findRepetition } from '../values/recurrence.js';

export interface Clause extends Span {
  /** Follows "and" or "then", so it is more likely a request of its own than one that follows a comma. */
  added: boolean;
}

const ENGLISH_JOINTS = anyOf('and then, and also, and, then, also, plus, but, as well as, after that, &');
const POLISH_JOINTS = anyOf('a potem, a nastepnie, a takze, i, oraz, potem, nastepnie, ale, a przy okazji');
const CHINESE_JOINTS = anyOf(
  '并且?, 然后, 顺便, 另外, 同时, 以及, 还有(?![多几什哪没空吗\\d]), 再(?=[帮给查看订预请报取把]), (?<!(?:邀请|叫上|[跟和与]).{2,3})和, 但是',
);
/** In Chinese chat, a space stands for a comma. */
const PUNCTUATION = '[,;!?\\n]|\\.(?!\\w)|(?<=[一-鿿]{2}) (?=[一-鿿]{2})';

function breaksOf(joints: string): RegExp {
  return new RegExp(`${PUNCTUATION}|(?<joint>${WORD_START}(?:${joints}|${CHINESE_JOINTS})${WORD_END})`, 'g');
}

const BREAKS = { english: breaksOf(ENGLISH_JOINTS), polish: breaksOf(POLISH_JOINTS) };

export function languageOf(text: string): Locale {
  return detectLocale(text, leansPolish(fold(text)) ? 'pl' : 'en');
}

/** Cuts a message at every place where a new request could begin, but never inside a value. */
export function clausesOf(text: string): Clause[] {
  const folded = fold(text);
  const breaks = [...folded.matchAll(languageOf(text) === 'pl' ? BREAKS.polish : BREAKS.english)];
  const inner = breaks.some(({ index }) => /[\p{L}\p{N}]/u.test(folded.slice(index + 1)));
  const values = inner ? [...spansOf(findValues(text)), findRepetition(folded) ?? []].flat() : [];
  const clauses: Clause[] = [];
  let [start, added] = [0, false];
  const close = (end: number): void => {
    if (!/[\p{L}\p{N}]/u.test(folded.slice(start, end))) return;
    clauses.push({ start, end, added });
    added = false;
  };
  for (const match of breaks.filter((each) => !values.some((span) => overlaps(span, spanOf(each))))) {
    close(match.index);
    added ||= match.groups?.joint !== undefined;
    start = match.index + match[0].length;
  }
  close(text.length);
  return clauses;
}
