import { isShorterThanDay, namesDay, type TimePhrase } from '../dates/parts.js';
import { gramHashes, hash } from '../learning/hashing.js';
import { blank, fold, hasHan, type Span } from '../text/fold.js';
import { findValues } from '../values/find-values.js';

const TOKEN = /\p{Script=Han}|(?:(?!\p{Script=Han})\p{L})+\d*|\?/gu;
/** A capital that opens no sentence, a possessor, or a familiar Chinese name. */
const NAME =
  /(?<=[\p{L},] |\p{Script=Han})\p{Lu}\p{Ll}|^\p{Lu}\p{Ll}+(?=\p{Script=Han})|[小老][王李张刘陈杨赵吴周孙林黄]/gu;
/** So much of a word stands for its forms in a pair. */
const STEM = 5;
const PAIR_REACH = 3;

/** Hashes of a text's features, in groups that count alike however many each has. */
export type Grams = number[][];

function kindOf({ from, to }: TimePhrase): string[] {
  const isPast = (from.dayShift ?? from.period?.shift ?? from.pick?.shift ?? 0) < 0;
  const unit = (from.day ?? from.weekday ?? from.dayShift) === undefined ? from.period?.unit : 'day';
  return [
    (from.clock ?? to?.clock) && 'clock',
    from.dayPart && 'dayPart',
    from.length && (isShorterThanDay(from.length) ? 'hours' : 'days'),
    from.feast ? 'feast' : namesDay(from) && (unit ?? (from.month ? 'month' : 'period')),
    namesDay(to) && 'range',
    isPast && 'past',
  ].filter((kind) => typeof kind === 'string');
}

/** The words, with each value's kind in its place: which Friday or how many euros says nothing of the intent. */
function tokensOf(text: string): string[] {
  const { times, money, headCounts, identifiers, numbers } = findValues(text);
  const values: [Span, string[]][] = [
    ...times.flatMap((time) => time.spans.map((span): [Span, string[]] => [span, kindOf(time)])),
    ...Object.entries({ money, headCounts, identifiers, numbers }).flatMap(([kind, spans]) =>
      spans.map((span): [Span, string[]] => [span, [kind]]),
    ),
  ];
  const spans = values.map(([span]) => span);
  const words = [...blank(fold(text), spans).matchAll(TOKEN)];
  return [
    ...words.map(({ 0: token, index }) => ({ at: index, token })),
    ...[...blank(text, spans).matchAll(NAME)].map(({ index }) => ({ at: index, token: '#name' })),
    ...values.flatMap(([{ start }, kinds]) => kinds.map((kind) => ({ at: start, token: `#${kind}` }))),
  ]
    .sort((a, b) => a.at - b.at)
    .map(({ token }) => token);
}

/** Words, pairs of words, and the character n-grams that see through endings and typos. */
export function gramsOf(text: string): Grams {
  const tokens = tokensOf(text.replace(/(?<=\p{L})['’](?=\p{L})/gu, ''));
  const [words, pairs, letters] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (const [index, token] of tokens.entries()) {
    words.add(hash(token, 1));
    const next = tokens[index + 1] ?? '';
    // In Chinese most words are two characters.
    if (hasHan(token) && hasHan(next)) letters.add(hash(token + next, 2));
    if (!/^[a-z]{3}/.test(token)) continue;
    for (const gram of gramHashes(token, 2)) letters.add(gram);
  }
  const stems = [
    '^',
    ...tokens.map((token) => token.slice(0, token.startsWith('#') ? undefined : STEM)),
    '$',
  ];
  for (const [index, stem] of stems.entries())
    for (const [gap, later] of stems.slice(index + 1, index + 1 + PAIR_REACH).entries())
      pairs.add(hash(later, hash(stem, gap === 0 ? 3 : 4)));
  return [words, pairs, letters].map((group) => [...group]);
}
