import { anyOf } from '../text/patterns.js';

const CLOSERS = `["'”’»)）」』\\]*_\`]*`;
/** Only once the next sentence has begun is it certain that the last one is over. */
const BOUNDARY = new RegExp(
  [
    '\\n',
    `[。！？](?![。！？])${CLOSERS}[ \\t]*(?=[^\\s。！？"'”’»)）」』\\]*_\`])`,
    `[.!?…؟।]${CLOSERS}[ \\t]+(?=\\S)`,
    '[!?](?=\\p{Script=Han})',
  ].join('|'),
  'gu',
);
const ABBREVIATIONS = anyOf(
  'mr, mrs, ms, dr, prof, vs, approx, e\\.g, i\\.e, np, godz, ul, tj, tzn, tzw, nr, m\\.in, ds',
  'z, z\\. ?b, d\\.h, bzw, ca, ggf, inkl, mme, sra?, sig, bijv, т\\. ?е, напр',
);
const ABBREVIATION = new RegExp(`(?<!\\p{L})${ABBREVIATIONS}$`, 'iu');
/** These may also end a sentence, which a capital letter after them shows. */
const SHORT_FORMS = anyOf(
  '[ap]\\.m, etc, no, ok, r, min, os, itd, itp, jan, feb, mar, apr, jun, jul, aug, sept?, oct, nov, dec',
  'mon, tue, wed, thu, fri, sat, sun, pon, wt, śr, czw, pt, sob',
);
const SHORT_FORM = new RegExp(`(?<!\\p{L})${SHORT_FORMS}$`, 'iu');
const LIST_NUMBER = /^\s*\d{1,3}$/;
/** German and others write a date as "am 20. April". */
const ORDINAL = /(?<!\p{L})(?:am|vom|zum|bis|ab|de[mnr]|und|tag,?|och,?|dne) \d{1,2}(?:\.?[-–]\d{1,2})?$/iu;
const LONGEST_ABBREVIATION = 8;

function goesOn(before: string, next: string): boolean {
  const tail = before.slice(-LONGEST_ABBREVIATION);
  if (ABBREVIATION.test(tail) || LIST_NUMBER.test(before) || ORDINAL.test(before.slice(-20))) return true;
  if (/\d$/.test(tail) && /\p{Ll}/u.test(next)) return true;
  return SHORT_FORM.test(tail) && !/\p{Lu}/u.test(next);
}

/** Turns streamed text into whole sentences or lines, which concatenate to the input. */
export class SentenceSplitter {
  private pending = '';

  push(chunk: string): string[] {
    const text = this.pending + chunk;
    const sentences: string[] = [];
    let start = 0;
    for (const boundary of text.matchAll(BOUNDARY)) {
      const end = boundary.index + boundary[0].length;
      if (boundary[0].startsWith('.') && goesOn(text.slice(start, boundary.index), text.charAt(end)))
        continue;
      sentences.push(text.slice(start, end));
      start = end;
    }
    this.pending = text.slice(start);
    return sentences;
  }

  flush(): string[] {
    const rest = this.pending;
    this.pending = '';
    return rest ? [rest] : [];
  }
}
