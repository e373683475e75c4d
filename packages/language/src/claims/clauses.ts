import { anyOf } from '../text/patterns.js';
import { maskCalendar } from './particulars.js';

export interface Clause {
  text: string;
  /** The rest of its sentence, which may hold a condition or a negation that covers it. */
  before: string;
  after: string;
  /** With the short pieces around it, as in "Birch is booked: Monday, 10:00". */
  withDetails: string;
}

const MARKUP = /[*_`~\p{Cf}]|<\/?[a-z]{1,10}>|^\s*(?:[-•>#]+|\d{1,2}[.)])\s/gu;
const CONJUNCTIONS = anyOf(
  'and, but, so, because, i, oraz, ale, więc, und, aber, et, mais, y, pero, e, mas, ma, maar, и, но, і, та, але, ve, ama',
);
const BREAK = new RegExp(
  `(?<=[,;:!?] |\\D\\. |[、。]|[,;:!?](?=[^\\d\\s]))| [-–] |—|(?= ${CONJUNCTIONS} )|(?=并|但|所以)`,
  'u',
);
/** A piece with fewer letters, such as a date or a name, is a detail. A Chinese character counts as three. */
const FEWEST_LETTERS = 12;
const LONGEST_SENTENCE = 1000;

export function withoutMarkup(sentence: string): string {
  return sentence.normalize('NFKC').replace(MARKUP, '').replace(/\s+/g, ' ').trim();
}

function isShort(piece: string): boolean {
  const words = maskCalendar(piece).replace(/[\p{sc=Han}\p{sc=Hangul}]/gu, 'abc');
  return (words.match(/\p{L}/gu) ?? []).length < FEWEST_LETTERS;
}

/** One sentence may hold a true claim and a false one, or a claim beside a question, so each clause is read. */
export function clausesOf(sentence: string, leadIn = ''): Clause[] {
  const pieces = withoutMarkup(sentence)
    .slice(0, LONGEST_SENTENCE)
    .split(BREAK)
    .map((piece) => piece.trim())
    .filter((piece) => /[\p{L}\p{N}\p{So}]/u.test(piece));
  const isLong = pieces.map((piece) => !isShort(piece));
  return pieces.map((text, index) => {
    const next = isLong.indexOf(true, index + 1);
    return {
      text,
      before: [leadIn, ...pieces.slice(0, index)].join(' '),
      after: pieces.slice(index + 1).join(' '),
      withDetails: pieces
        .slice(isLong.slice(0, index).lastIndexOf(true) + 1, next < 0 ? undefined : next)
        .join(' '),
    };
  });
}
