import { withoutMarkup } from './clauses.js';
import { SentenceSplitter } from './sentence-splitter.js';

const QUOTATION =
  /(?<![\da-z])"[^"]*(?:"|$)|[“„][^“”"]*(?:[“”"]|$)|«[^»]*(?:»|$)|「[^」]*(?:」|$)|```[^]*?(?:```|$)/g;
/** Anything shorter is a title or a status, which belongs to the sentence around it. */
const SHORTEST_QUOTATION = 20;
const RULE = /^\s*(?:-{3,}|\*{3,}|_{3,})\s*$/;
const MARKED = /^\s*(?:>|["“„«「]|```)/;
const LONGEST_SALUTATION = 50;
const LONGEST_SIGNATURE = 30;
const LIST_ITEM = /^\s*(?:[-*•]|\d{1,2}[.)])\s/;
/** How far back a draft's opening is looked for. */
const MOST_LINES = 40;

function sizeOf(text: string): number {
  return text.replace(/[\u3000-\ud7af]/g, 'abc').length;
}

function sentencesOf(text: string): string[] {
  const splitter = new SentenceSplitter();
  return [...splitter.push(text), ...splitter.flush()];
}

/** Short, and no sentence: a greeting, a subject line or a signature. */
function isBare(line: string, longest: number): boolean {
  return sizeOf(withoutMarkup(line)) <= longest && !/[.。?]$/.test(withoutMarkup(line));
}

/** Whether the last of the lines still belongs to a draft that begins with the first. */
function draftGoesOn(lines: string[]): boolean {
  const body = lines.slice(lines.findIndex((line) => line.trim()));
  const [first = '', ...rest] = body;
  if (RULE.test(first)) return !rest.some((line) => RULE.test(line));
  if (MARKED.test(first)) return false;
  const paragraphs = body
    .join('\n')
    .split(/\n\s*\n/)
    .slice(0, -1);
  if (rest.some((line) => RULE.test(line))) return false;
  if (!isBare(first, LONGEST_SALUTATION)) return paragraphs.length === 0;
  // A letter ends with the paragraph that has its signature, which comes after some sentence.
  const text = paragraphs.findIndex((paragraph) => /[.。!！]/.test(paragraph.replace(/[!！]$/, '')));
  const isSigned = (paragraph: string): boolean =>
    isBare(paragraph.split('\n').at(-1) ?? '', LONGEST_SIGNATURE);
  return text < 0 || !paragraphs.slice(text).some(isSigned);
}

/**
 * The part of a sentence that the speaker says for itself: not what it quotes, or drafts for the person to send.
 * `before` is the answer up to the sentence.
 */
export function ownWords(
  sentence: string,
  before: string,
  opensDraft: (sentence: string) => boolean,
): string {
  const lines = (before + sentence.trimEnd()).split('\n').slice(-MOST_LINES);
  const isIntroduced = lines.slice(0, -1).some((line) => line.trim());
  if (isIntroduced && lines.at(-1)?.trimStart().startsWith('>')) return '';

  for (const [index, line] of lines.entries()) {
    const isLast = index === lines.length - 1;
    const sentences = sentencesOf(line);
    const opener = (isLast ? sentences.slice(0, -1) : sentences).find(opensDraft);
    // A short line that ends in a comma greets somebody, unless a signature follows it.
    const next = lines.slice(index + 1).find((each) => each.trim());
    const greets =
      /[,，]$/.test(line.trim()) &&
      isBare(line, LONGEST_SIGNATURE) &&
      next &&
      !isBare(next, LONGEST_SIGNATURE);
    if ((opener === undefined && !greets) || MARKED.test(line)) continue;
    const isSalutation = /[,，]$|^\W*\p{L}+ ?[:：] ?\p{L}/u.test(line.trim());
    // An answer may begin by greeting the person, but never with a subject line.
    if (isSalutation && index === 0 && /[,，]$/.test(line.trim())) continue;
    const [, inline = ''] = /[:：](.*)$/.exec(line) ?? [];
    const following = lines.slice(index + 1);
    const draft = isSalutation
      ? [line, ...following]
      : withoutMarkup(inline)
        ? [inline, ...following]
        : following;
    if (draft.length > 0 && draftGoesOn(draft)) return '';
  }

  const whole = (before + sentence).replace(QUOTATION, (quotation: string, at: number, all: string) => {
    const isOpen = at + quotation.length === all.length && !/["“”»」`]$/.test(quotation.slice(1));
    // A reply that is one quotation from its first character quotes nobody.
    const isQuoted = at > 0 && (isOpen || sizeOf(quotation) >= SHORTEST_QUOTATION);
    return isQuoted ? ' '.repeat(quotation.length) : quotation;
  });
  return whole.slice(before.length);
}

/** The line that introduces a list, such as "Once you confirm:", which belongs to each of its items. */
export function leadInOf(sentence: string, before: string): string {
  if (!LIST_ITEM.test(sentence)) return '';
  const line = before.split('\n').findLast((each) => each.trim() && !LIST_ITEM.test(each));
  return withoutMarkup(sentencesOf(line ?? '').at(-1) ?? '');
}
