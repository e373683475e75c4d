import type { ToolInfo } from '@atrium/contracts';
import { overlaps, type Span, spanOf } from '../text/fold.js';
import { anyOf, wholeWords } from '../text/patterns.js';
import type { Word } from '../text/words.js';
import { type Excerpt, spansOf } from '../values/find-values.js';
import type { Utterance } from './utterance.js';

const LONGEST_SUMMARY = 200;
const leadOf = (...words: string[]): RegExp => wholeWords(`${anyOf(...words)}\\s*`, 'g');

/** The words that a free text follows. */
const LEADS = {
  title: leadOf(
    '(?:en)?titled, called, (?:call|name|title|rename) it(?: to)?, nazwij (?:to|je|ja), named, (?:title|subject) ?(?::|is), pod tytulem, (?:tytul|temat) ?:, (?:主题|标题)(?:改成|[是为:写叫])?',
  ),
  reason: leadOf(
    'because(?: of)?, due to, (?:note|reason) ?(?::|is), z powodu, bo, (?:powod|notatka) ?:, (?:原因|理由|备注)[是为:]?, 因为',
  ),
  aside: /(?:[,:]| -)\s*/g,
  purpose: leadOf('for, about, regarding, re:?, w sprawie, na temat, na, 用[于来], 开个?, 做'),
};

export type Lead = keyof typeof LEADS;

/** The runs of words between the values, what is taken already, and the punctuation. */
function chunksOf({ words, values, folded }: Utterance, taken: Span[]): Word[][] {
  const breaks = [...spansOf(values), ...taken];
  const chunks: Word[][] = [];
  let end = 0;
  for (const word of words.filter((each) => !taken.some((span) => overlaps(span, each)))) {
    const gap = { start: end, end: word.start };
    const continues =
      !/[,.;:!?]/.test(folded.slice(gap.start, gap.end)) && !breaks.some((span) => overlaps(span, gap));
    if (continues && chunks.length > 0) chunks.at(-1)?.push(word);
    else chunks.push([word]);
    end = word.end;
  }
  return chunks;
}

function excerpt({ text }: Utterance, words: Word[]): Excerpt | undefined {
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

/** The segmenter may join a lead's last character to the next word. */
function from(word: Word, start: number): Word {
  return word.start < start ? { ...word, start, text: word.text.slice(start - word.start) } : word;
}

function trimmed(words: Word[], keeps: (word: Word) => boolean): Word[] {
  return words.slice(Math.max(0, words.findIndex(keeps)), words.findLastIndex(keeps) + 1);
}

/** Text that the request marks as such. A purpose, as in "for sprint planning", must say more than "for a meeting". */
export function announcedText(
  utterance: Utterance,
  kind: Lead,
  { name }: ToolInfo,
  taken: Span[],
): Excerpt | undefined {
  const { folded, lexicon } = utterance;
  const chunks = chunksOf(utterance, taken);
  const isContent = ({ text }: Word): boolean => !lexicon.isCommon(text);
  for (const lead of [...folded.matchAll(LEADS[kind])].map(spanOf)) {
    const words =
      chunks
        .map((chunk) => chunk.filter(({ end }) => end > lead.end).map((word) => from(word, lead.end)))
        .find(({ length }) => length > 0) ?? [];
    if (words[0]?.start !== lead.end) continue;
    const says = words.some((word) => isContent(word) && !lexicon.asksFor(name, word.text));
    const found = excerpt(utterance, kind === 'purpose' ? trimmed(says ? words : [], isContent) : words);
    if (found) return { ...found, start: lead.start };
  }
  return undefined;
}

/** What is left of the request without its values and the words that ask for the tool. */
export function remainingText(utterance: Utterance, tool: ToolInfo, taken: Span[]): Excerpt | undefined {
  const { choices, lexicon } = utterance;
  const isChoice = (word: Word): boolean =>
    choices.some((mention) => mention.tool === tool && overlaps(mention, word));
  const describes = (word: Word): boolean =>
    isChoice(word) || !(lexicon.isCommon(word.text) || lexicon.asksFor(tool.name, word.text));
  const size = (words: Word[]): number =>
    words.filter(describes).length + (words.some(isChoice) ? LONGEST_SUMMARY : 0);
  const [best = []] = chunksOf(utterance, taken)
    .map((words) => trimmed(words, describes))
    .sort((a, b) => size(b) - size(a));
  return excerpt(utterance, best);
}
