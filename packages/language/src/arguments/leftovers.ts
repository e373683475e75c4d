import { hasHan, overlaps, type Span } from '../text/fold.js';
import type { Word } from '../text/words.js';
import { type Excerpt, spansOf } from '../values/find-values.js';
import { findRepetition } from '../values/recurrence.js';
import type { Utterance } from './utterance.js';

/** A stretch of a message that went into no argument, and is not how people ask for the tool. */
export interface Leftover extends Excerpt {
  /** It holds a date, an amount or a name, which no way of asking can explain. */
  hasValue: boolean;
  /** Its words are everyday ones, which count for something only as a clause of their own. */
  isMinor: boolean;
}

/** `intents` are those whose examples' words need no other explanation. */
export function leftoversOf(utterance: Utterance, used: Span[], intents: string[]): Leftover[] {
  const { words, values, names, folded, lexicon } = utterance;
  const isFree = (span: Span): boolean => !used.some((other) => overlaps(other, span));
  const isStrange = (word: string): boolean =>
    !lexicon.isCommon(word) && !intents.some((intent) => lexicon.knows(intent, word));
  // The segmenter leaves many Chinese function words as single characters.
  const isMinor = (word: string): boolean =>
    lexicon.isWidespread(word) || word.length < (hasHan(word) ? 2 : 3);
  const repetition = [findRepetition(folded) ?? []].flat();
  const stray = [...spansOf(values), ...names];
  const spans = [
    ...stray.map(({ start, end }) => ({ start, end, hasValue: true, isMinor: false })),
    ...words.flatMap(({ start, end, text }) =>
      isStrange(text) ? { start, end, hasValue: false, isMinor: isMinor(text) } : [],
    ),
  ]
    .filter(isFree)
    // The day of "every Monday" is used for a single date, and its repetition is not.
    .concat(
      repetition.flatMap(({ start, end }) =>
        isFree({ start, end: start + 1 }) ? { start, end, hasValue: true, isMinor: false } : [],
      ),
    )
    .sort((a, b) => a.start - b.start);

  const runs: Omit<Leftover, 'text'>[] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    const gap = { start: last?.end ?? 0, end: span.start };
    if (last && isFree(gap) && !/[,.;!?]/.test(folded.slice(gap.start, gap.end)))
      Object.assign(last, {
        end: Math.max(last.end, span.end),
        hasValue: last.hasValue || span.hasValue,
        isMinor: last.isMinor && span.isMinor,
      });
    else runs.push(span);
  }
  // "The school play" tells the person more than its one strange word would.
  const belongs = (word: Word, { start, end }: Span): boolean => {
    const gap = word.start < start ? { start: word.end, end: start } : { start: end, end: word.start };
    const isOwn = lexicon.isCommon(word.text) || intents.some((intent) => lexicon.asksFor(intent, word.text));
    return !isOwn && isFree(word) && gap.start <= gap.end && /^ ?$/.test(folded.slice(gap.start, gap.end));
  };
  return runs.map((run) => {
    const span = { start: run.start, end: run.end };
    for (const word of run.hasValue ? [] : [...words, ...words.toReversed()])
      if (belongs(word, span))
        Object.assign(span, { start: Math.min(span.start, word.start), end: Math.max(span.end, word.end) });
    return { ...run, text: utterance.text.slice(span.start, span.end) };
  });
}
