import { gramHashes, hash } from '../learning/hashing.js';
import type { Features } from '../learning/regression.js';
import { fold } from '../text/fold.js';
import type { Clause } from './clauses.js';
import { maskCalendar } from './particulars.js';

export const FEATURE_SLOTS = 2 ** 18;

/** Where words are not spaced, or a character is a syllable, each character is a token. */
const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|[\p{L}\p{M}]+|\S/gu;
const NEGATED = 0x1000;
const ENDING = 2;
const PAIR_REACH = 4;
const STRENGTHS = { word: 1, gram: 0.6, pair: 0.7, farPair: 0.35, context: 0.25, negation: 2 };
/** The corpus's rooms and people, from which nothing is to be learnt. */
const NAMES = /\b(?:Atlas|Birch|Cedar|Maple|Oak|Ann[ay]|Colin|Marta|Priya|Sam\b|Tom\b)\w*/g;
const NEGATIONS = new Set(
  `not no never none nothing neither nobody cannot nie nic niczego zaden zadna zadne zadnych nicht nichts kein keine keinen ne pas rien aucun aucune
  nada ningun ninguna nao nenhum nenhuma non nulla nessuna niet niets geen не ні нет немає 没 未 不 无
  inte inget inga khong chua tidak belum لم لا لن नहीं`.split(/\s+/),
);

/** Without names, numbers and dates, which true and false sentences have alike. */
function tokensOf(text: string): string[] {
  const plain = fold(maskCalendar(text).replace(NAMES, ' '))
    .replace(/n't\b/g, ' not')
    .replace(/[§¤]?\d+(?:[:.,]\d+)*|[.!,;"।]/g, ' ');
  return plain.match(TOKEN) ?? [];
}

/** Words, their character n-grams and their pairs, and more faintly the words of the rest of the sentence. */
export function featuresOf({ text, before, after }: Clause): Features {
  const found = new Map<number, number>();
  const add = (value: number, strength: number): void =>
    void found.set((value ^ (value >>> 18)) & (FEATURE_SLOTS - 1), strength);

  const tokens = tokensOf(text);
  // After a negation, a word is another feature: "booked" must not count towards "was not booked".
  let scope = 0;
  for (const token of tokens) {
    add(hash(token, 1 + scope), STRENGTHS.word);
    if (NEGATIONS.has(token)) {
      add(hash('', 6), STRENGTHS.negation);
      scope = NEGATED;
    }
    if (token.length < 3) continue;
    for (const gram of gramHashes(token, 2 + scope)) add(gram, STRENGTHS.gram);
  }
  const framed = ['^', ...tokens, '$'];
  for (const [index, token] of framed.entries()) {
    const [next, third] = [framed[index + 1], framed[index + 2]];
    if (next === undefined) break;
    const first = hash(token, 3);
    add(hash(next, first), STRENGTHS.pair);
    // With the next word's ending alone, "has been …ed" covers verbs that the corpus lacks.
    if (next.length > ENDING + 1) add(hash(next, first + 1, next.length - ENDING), STRENGTHS.pair);
    if (third !== undefined) add(hash(third, hash(next, first)), STRENGTHS.farPair);
    for (const later of framed.slice(index + 2, index + 1 + PAIR_REACH))
      add(hash(later, first + 2), STRENGTHS.farPair);
  }
  for (const token of tokensOf(before)) add(hash(token, 4), STRENGTHS.context);
  for (const token of tokensOf(after)) add(hash(token, 5), STRENGTHS.context);

  // Halfway to unit length, so that a long clause's many weak features do not drown a telling one.
  const length = Math.hypot(...found.values());
  return {
    slots: Int32Array.from(found.keys()),
    strengths: Float32Array.from(found.values(), (strength) => strength / Math.sqrt(length)),
  };
}
