import { findTimes } from '../dates/find-times.js';
import type { TimePhrase } from '../dates/parts.js';
import { blank, fold, type Span, spanOf } from '../text/fold.js';
import { type Count, findImpliedCounts, findStatedCounts } from './head-count.js';
import { findMoney, type Money } from './money.js';

export interface Excerpt extends Span {
  text: string;
}

/** Everything in a text that could be an argument, whichever tool it is meant for. */
export interface Values {
  times: TimePhrase[];
  money: Money[];
  headCounts: Count[];
  /** Emails and staff numbers. */
  identifiers: Excerpt[];
  quotes: Excerpt[];
  /** Numbers that nothing else explains. */
  numbers: Excerpt[];
}

const IDENTIFIER =
  /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+|(?<![\d.,:/-])0\d{4,9}(?![\d:/]|[.,]\d)/g;
const QUOTE = /"[^"]{1,120}"|[「《][^」》]{1,120}[」》]|(?<=^|\s)'[^']{1,120}'(?![a-z])/g;
const NUMBER = /(?<![a-z\d])\d+(?:[.,]\d+)*(?![a-z\d])/g;
/** Such as L4 or B12, whose digits are no value. Q1 and H2 are periods, and "o8" is a time. */
const CODE = /(?<![a-z\d])(?![qhow])[a-z]\d{1,3}(?![\d:]|[.,]\d)/g;
/** Stands where a value was, so that the words on either side of it do not become neighbours. */
const TAKEN = '#';

export function spansOf({ times, money, headCounts, identifiers, quotes, numbers }: Values): Span[] {
  return [
    ...times.flatMap(({ spans }) => spans),
    ...money,
    ...headCounts,
    ...identifiers,
    ...quotes,
    ...numbers,
  ];
}

/** The surest kinds go first, and each hides its words from the next. */
export function findValues(text: string): Values {
  let rest = text;
  let folded = fold(text);
  const hide = <Found extends Span>(found: Found[]): Found[] => {
    if (found.length > 0) [rest, folded] = [blank(rest, found, TAKEN), blank(folded, found, TAKEN)];
    return found;
  };
  const excerpts = (pattern: RegExp): Excerpt[] =>
    [...folded.matchAll(pattern)]
      .map(spanOf)
      .map((span) => ({ ...span, text: text.slice(span.start, span.end) }));

  const quotes = hide(excerpts(QUOTE)).map((quote) => ({ ...quote, text: quote.text.slice(1, -1) }));
  const identifiers = hide(excerpts(IDENTIFIER));
  const money = hide(findMoney(rest, folded));
  hide(excerpts(CODE));
  const stated = hide(findStatedCounts(folded));
  const times = findTimes(rest);
  hide(times.flatMap(({ spans }) => spans));
  const headCounts = [...stated, ...hide(findImpliedCounts(folded))];
  return { times, money, headCounts, identifiers, quotes, numbers: excerpts(NUMBER) };
}
