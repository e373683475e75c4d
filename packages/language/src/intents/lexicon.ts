import { fold, hasHan } from '../text/fold.js';
import { stemsOf } from '../text/inflection.js';
import { isTypoOf } from '../text/spelling.js';
import { isCapitalised, wordsOf } from '../text/words.js';
import { type Lesson, textsOf } from './lessons.js';

/** For each intent, in how many of its examples each word stands. Plain data, as `Weights` are. */
export type WordCounts = Map<string, { examples: number; words: Map<string, number> }>;

/** A word that is spread over this share of the intents is grammar or courtesy. One that a few use may well be. */
const COMMON = { share: 0.1, atLeast: 6, few: 6 };
/** Keeps one use in an intent with few examples from counting as frequent. */
const SMOOTHING = 100;
/** A word asks for a tool if so many of its examples have it, or if few examples of other tools do. */
const TELLING = { share: 0.025, own: 0.6, atLeast: 2, stem: 6 };
const SHORTEST_STEM = 4;

/** Names are left out, since one in an example stands for anybody's. */
export function countWords(lessons: Lesson[]): WordCounts {
  const counts: WordCounts = new Map();
  const texts = lessons.map((lesson) =>
    textsOf(lesson).map((text) => ({ text, words: wordsOf(fold(text)) })),
  );
  const plain = new Set(
    texts
      .flat()
      .flatMap(({ text, words }) => words.flatMap((word) => (isCapitalised(text, word) ? [] : word.text))),
  );
  for (const [index, lesson] of lessons.entries()) {
    // Every kind of concern tells of a manager or a colleague, which must not make those words grammar.
    const name = lesson.name.replace(/^@concern\/.*/, '@concern');
    const own = counts.get(name) ?? { examples: 0, words: new Map<string, number>() };
    counts.set(name, own);
    for (const { words } of texts[index] ?? []) {
      own.examples += 1;
      for (const word of new Set(words.map(({ text }) => text)).intersection(plain))
        own.words.set(word, (own.words.get(word) ?? 0) + 1);
    }
  }
  return counts;
}

/** Of one word: how many intents and examples have it, and the sum of its rates in the intents and of their squares. */
interface Usage {
  intents: number;
  examples: number;
  rates: number;
  squares: number;
}

function formsOf(word: string): string[] {
  const stems = hasHan(word) ? [] : [...stemsOf(word, true), ...stemsOf(word, false)];
  return [word, ...stems.filter(({ length }) => length >= SHORTEST_STEM)];
}

/** What the examples tell of single words. It stands where lists of stop words and verbs would. */
export class Lexicon {
  private readonly totals = new Map<string, Usage>();
  private byInitial: Map<string, string[]> | undefined;
  private readonly forms = new Map<string, Set<string>>();

  constructor(private readonly counts: WordCounts) {
    for (const { words, examples } of counts.values())
      for (const [word, count] of words) {
        const usage = this.totals.get(word) ?? { intents: 0, examples: 0, rates: 0, squares: 0 };
        const rate = count / (examples + SMOOTHING);
        usage.intents += 1;
        usage.examples += count;
        usage.rates += rate;
        usage.squares += rate ** 2;
        this.totals.set(word, usage);
      }
  }

  /** For a word that no example has, the most used one that it could be a typo of. */
  respelt(word: string): string | undefined {
    if (this.totals.has(word) || hasHan(word)) return undefined;
    this.byInitial ??= Map.groupBy(
      [...this.totals]
        .filter(([, { examples }]) => examples >= TELLING.atLeast)
        .sort(([, a], [, b]) => b.examples - a.examples)
        .map(([known]) => known),
      (known) => known.charAt(0),
    );
    return this.byInitial.get(word.charAt(0))?.find((known) => isTypoOf(word, known));
  }

  /** As against a name or a typo. */
  isWord(word: string): boolean {
    return (this.totals.get(word)?.intents ?? 0) > 1;
  }

  /** By the effective number of its intents, since a word such as "lunch" turns up in many and belongs to one. */
  isCommon(word: string): boolean {
    const { rates = 0, squares = 1 } = this.totals.get(word) ?? {};
    return rates ** 2 / squares >= Math.max(COMMON.atLeast, COMMON.share * this.counts.size);
  }

  isWidespread(word: string): boolean {
    return (this.totals.get(word)?.intents ?? 0) >= COMMON.few;
  }

  /** The intent's examples have the word, in any form, or what it is a typo of. */
  knows(intent: string, word: string): boolean {
    const words = this.counts.get(intent)?.words ?? new Map<string, number>();
    const forms = this.forms.get(intent) ?? new Set(words.keys().flatMap(formsOf));
    this.forms.set(intent, forms);
    if (formsOf(word).some((form) => forms.has(form))) return true;
    return !this.isWord(word) && words.keys().some((known) => isTypoOf(word, known));
  }

  /** It is how people ask for the tool, and not what they ask about: "expense", but not "client". */
  asksFor(intent: string, word: string): boolean {
    const { examples = 0, words } = this.counts.get(intent) ?? {};
    const stem = word.slice(0, TELLING.stem);
    const forms =
      word.length < TELLING.stem
        ? [word]
        : [...(words?.keys() ?? [])].filter((each) => each.startsWith(stem));
    const count = forms.reduce((sum, form) => sum + (words?.get(form) ?? 0), 0);
    const isOwn =
      count >= TELLING.own * forms.reduce((sum, form) => sum + (this.totals.get(form)?.examples ?? 0), 0);
    return count >= TELLING.atLeast && (isOwn || count >= TELLING.share * examples);
  }
}
