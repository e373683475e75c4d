import { hasHan, overlaps, type Span } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import { spansOf } from '../values/find-values.js';
import { frequency } from './scoring.js';
import { isChoice, type Profile, type Request } from './vocabulary.js';
import type { Word } from './words.js';

export interface Summary extends Span {
  text: string;
}

const LONGEST_SUMMARY = 200;
/** A word in this many of a tool's examples is how people ask for it, not what they ask about. */
const FRAME_EXAMPLES = 2;
const ANNOUNCES = wholeWords(
  `${anyOf('titled, called, (?:call|name|title) it, nazwij (?:to|je|ja), named, about, regarding, because(?: of)?, due to, (?:title|subject|note|reason) ?(?::|is), pod tytulem, w sprawie, na temat, z powodu, bo, (?:tytul|temat|powod) ?:, (?:主题|标题|原因|备注)[是为:]?, 因为, 用于')}\\s*`,
);

/** The runs of words between the values and the punctuation. */
function chunksOf(request: Request): Word[][] {
  const values = spansOf(request.values);
  const chunks: Word[][] = [];
  let end = 0;
  for (const word of request.words.filter(({ role }) => role !== 'value')) {
    const gap = { start: end, end: word.start };
    const continues =
      !/[,.;:!?]/.test(request.folded.slice(gap.start, gap.end)) &&
      !values.some((span) => overlaps(span, gap));
    if (continues && chunks.length > 0) chunks.at(-1)?.push(word);
    else chunks.push([word]);
    end = word.end;
  }
  return chunks;
}

function excerpt({ text }: Request, words: Word[]): Summary | undefined {
  const [first, last] = [words[0], words.at(-1)];
  return (
    first &&
    last && {
      start: first.start,
      end: last.end,
      text: text.slice(first.start, last.end).slice(0, LONGEST_SUMMARY),
    }
  );
}

function trimmed(words: Word[], keeps: (word: Word) => boolean): Word[] {
  return words.slice(Math.max(0, words.findIndex(keeps)), words.findLastIndex(keeps) + 1);
}

/** Text that the request marks as such: quoted, or after a word like "titled". */
export function announcedSummary(request: Request): Summary | undefined {
  const [quote] = request.values.quotes;
  const lead = ANNOUNCES.exec(request.folded);
  if (quote || !lead) return quote;
  const start = lead.index + lead[0].length;
  const chunk = chunksOf(request)
    .map((words) => words.filter((word) => word.start >= start))
    .find((words) => words.length > 0);
  const summary =
    chunk?.[0]?.start === start
      ? excerpt(
          request,
          trimmed(chunk, ({ role }) => role === 'content'),
        )
      : undefined;
  return summary && { ...summary, start: lead.index };
}

/** What is left of the request without its values and the words that ask for the tool. */
export function remainingSummary(request: Request, profile: Profile): Summary | undefined {
  const choices = request.choices.filter(({ tool }) => tool === profile.tool);
  const isOwnChoice = (word: Word): boolean => choices.some((mention) => overlaps(mention, word));
  const describes = (word: Word): boolean => {
    if (word.role !== 'content') return false;
    if (isOwnChoice(word)) return true;
    // Beside a choice in the examples stand details such as "client", which describe too.
    return frequency(word, profile) < FRAME_EXAMPLES ? !isOnlyFrame(word, profile) : isDetail(word, profile);
  };
  const size = (words: Word[]): number =>
    words.filter(describes).length + (words.some(isOwnChoice) ? LONGEST_SUMMARY : 0);
  const [best = []] = chunksOf(request)
    .map((words) => trimmed(words, describes))
    .sort((a, b) => size(b) - size(a));
  return excerpt(request, best);
}

function occurrences(word: Word, { examples }: Profile): { before: Word[]; after: Word[] }[] {
  return examples.flatMap(({ request: { words } }) => {
    const index = words.findIndex(
      ({ text, forms }) =>
        text === word.text &&
        (!hasHan(text) || [...forms.keys()].some((term) => term.length === 2 && word.forms.has(term))),
    );
    return index < 0 ? [] : [{ before: words.slice(0, index), after: words.slice(index + 1) }];
  });
}

/** The examples use the word only to open a request, as with "spent" and "paid". */
function isOnlyFrame(word: Word, profile: Profile): boolean {
  return occurrences(word, profile).length > 0 && !isDetail(word, profile);
}

/** The examples use the word only within the phrase that names a choice: "client dinner", "obiad z klientem". */
function isDetail(word: Word, profile: Profile): boolean {
  const reaches = (words: Word[]): boolean => {
    const stop = words.find(
      (other) => isChoice(other) || (other.role !== 'filler' && other.role !== 'content'),
    );
    return stop !== undefined && isChoice(stop);
  };
  const found = occurrences(word, profile);
  return (
    found.length > 0 &&
    found.every(
      ({ before, after }) =>
        reaches(before.toReversed()) || (before.length > 0 && reaches(after.slice(0, 2))),
    )
  );
}
