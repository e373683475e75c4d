import { type Span, spanOf } from '../text/fold.js';
import { anyOf, firstWords, wholeWords } from '../text/patterns.js';

const ORDINALS = [
  'first|(?<!\\d)1st(?= one)|top|pierwsz\\w+|[第头][一1]',
  'second|(?<!\\d)2nd(?= one)|drug\\w+|第[二2]',
  'third|(?<!\\d)3rd(?= one)|trzec\\w+|第[三3]',
  'fourth|(?<!\\d)4th(?= one)|czwart(?:y|a|e|ego|ej)|第[四4]',
  'fifth|(?<!\\d)5th(?= one)|第[五5]',
  'last|bottom|ostatni\\w*|最后一?',
];
/** "The first of May", "the second half" and "last week" pick nothing. */
const OF_TIME =
  '(?! ?(?:of|half|thing|(?:\\w+ ){0,1}(?:days?|weeks?|months?|years?)\\b|night|time|quarter|(?:mon|tue|wed|thu|fri)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|polow|dzien|dni|tydz|tygod|miesi|stycz|lut|kwie|maj|czerw|lip|sierp|wrze|pazdz|listop|grud|个?[天周月季]))';
const PLACES = ORDINALS.map((words) =>
  wholeWords(`(?:the |t[ae] |ten )?(?:${words})${OF_TIME}(?: one|[个条项笔间])?`),
);
const PRONOUN = wholeWords(
  anyOf(
    'it, that, this one, them, those, then, (?<=[a-z] )to(?= *$| na| o |,), j[ae], go, ten, te, tego, wtedy, 它, 这个(?![月星礼]), 那个, 这[笔条间], 那[笔条间天], 刚才',
  ),
);
const ADDS = firstWords(
  `\\W*(?:(?:oh|ah|aha|哦|对了)\\W*)?${anyOf('and(?! (?:make|move|change)), also, plus, another(?! \\d+ ?min| hour| half| room), one more, i, oraz, a takze, a jeszcze, jeszcze, dodaj jeszcze, do tego, 还有, 还要, 另外, 再(?![往晚早长推提]), 也')}`,
);

const AGAIN =
  /\b(?:too|as well|also|again|another one|one more|tez|rowniez|samo|jeszcze (?:raz|jedn\w+))\b|也|同样|一[起块]|再[来订约请]/;
const REVISES = wholeWords(
  anyOf(
    'instead, actually, rather, change, switch, swap, altogether, in total, lacznie, 一共, 总共, za?mien, make (?:it|that), i meant?, wait, sorry, oops, no(?=,), jednak, zamiast, raczej, lepiej, czekaj, sorki, nie(?=,), 改, 换, 还是, 不对, 错了',
  ),
);
const SEVERAL = wholeWords(
  anyOf(
    'all(?!-| (?:hands|day|week|morning|afternoon)), both, every, each, any(?! more| longer), everything, wszystk\\w+, kazd\\w+, oba, obie, 所有, 全部, 都, 每',
  ),
);

/** "The second one", as an index for `at`. */
export function findPlace(folded: string): (Span & { place: number }) | undefined {
  for (const [index, pattern] of PLACES.entries()) {
    const found = pattern.exec(folded);
    if (found) return { ...spanOf(found), place: index === PLACES.length - 1 ? -1 : index };
  }
  return undefined;
}

export function hasPronoun(folded: string): boolean {
  return PRONOUN.test(folded);
}

/** "And 25 for a taxi" asks for one more, and changes none. */
export function addsOneMore(folded: string, isPolish: boolean): boolean {
  const opens = ADDS.test(folded) && (isPolish || !/^\W*i\b/.test(folded));
  return (opens || AGAIN.test(folded)) && !revises(folded);
}

export function saysAgain(folded: string): boolean {
  return AGAIN.test(folded) && !revises(folded);
}

export function revises(folded: string): boolean {
  return REVISES.test(folded) || /, (?:not|nie) \S+\W*$/.test(folded);
}

export function speaksOfSeveral(folded: string): boolean {
  return SEVERAL.test(folded);
}
