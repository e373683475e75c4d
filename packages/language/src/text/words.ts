import { hasHan, type Span, spanOf } from './fold.js';

export interface Word extends Span {
  /** Folded, and without an apostrophe or a possessive ending. */
  text: string;
}

const RUN = /\p{Script=Han}+|(?:(?!\p{Script=Han})\p{L})+\d*(?:'[a-z]+)?/gu;
const chinese = new Intl.Segmenter('zh', { granularity: 'word' });

export function wordsOf(folded: string): Word[] {
  return [...folded.matchAll(RUN)].flatMap((run): Word[] =>
    hasHan(run[0])
      ? Array.from(chinese.segment(run[0]), ({ segment, index }) => ({
          start: run.index + index,
          end: run.index + index + segment.length,
          text: segment,
        }))
      : [{ ...spanOf(run), text: run[0].replace(/'s$|'/, '') }],
  );
}

export function isCapitalised(text: string, { start }: Span): boolean {
  return /^\p{Lu}\p{Ll}/u.test(text.slice(start, start + 2));
}

/** Where a capital says nothing. */
export function opensSentence(text: string, { start }: Span): boolean {
  return /(?:^|[.!?:\n])[\s"“„'(]*$/.test(text.slice(0, start));
}
