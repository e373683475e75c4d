import { type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';

// A sentence encoder hardly tells "book it" from "don't book it". So the grammar that makes a clause no order is
// checked apart, and overrules the classifier.

const FORBIDS = wholeWords(
  anyOf(
    "(?<!\\b(?:i|we) )(?:don'?t|do not|never)(?! forget| worry| know| you| i\\b| we\\b| mind| need| have| think| got| feel| clock| punch| badge| rec| came| work(?! from| remote)), (?:don'?t|do not) want, not to \\w+, hold off, (?:won'?t|will not|not going to) (?:take|book|claim|submit|cancel|request)",
    'nie (?!zapomnij|dzisiaj|wczoraj)(?:[a-z]+ )?(?!dzisiaj|wczoraj|tutaj)[a-z]+(?:uj|aj|ij), nie (?:rob|bierz|biore|zmieniaj), prosze(?:,? zeby)? nie',
    '不是(?:要|想), 不用[帮给替], (?<![要需])不要(?!忘|[^,]*了), (?<![特分区类级性识告个差])别(?!忘|人|的), 先不, 暂时?不',
  ),
);
const SUPPOSES =
  /^\W*(?:(?:and|but|so|a|ale) )?(?:what if|if|unless|suppos\w+|assuming|should (?:i|we)|i might|jesli|jezeli|gdybym?|zalozmy)\b(?! possible| you| moz| (?:it'?s|that'?s|it is) (?:ok|fine|free))|^\W*(?:如果|假如|要是)(?!可以|方便)/;
const ASKS_OF_PAST = /^\W*(?:did|have|has|had) (?:i|we|my)\b|^\W*(?:i|we) (?:have )?already\b/;

export function forbids(folded: string): boolean {
  return FORBIDS.test(folded);
}

/** A supposition, or what is said or asked of the past, may be answered but never becomes a write. */
export function isNotCommand(folded: string): boolean {
  return SUPPOSES.test(folded) || ASKS_OF_PAST.test(folded);
}

const EXCEPT = /\b(?:except|apart from|other than|but not|oprocz|poza|z wyjatkiem)\b.*|除了[^,]*/g;

/** What a request spares, which must not be taken for what it means. */
export function exceptionsIn(folded: string): Span[] {
  return [...folded.matchAll(EXCEPT)].map(spanOf);
}
