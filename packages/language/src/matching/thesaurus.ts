import { spellOut } from '../text/patterns.js';
import { OFFICE_WORDS, OTHER_SUBJECTS } from './office-words.js';

interface Entry {
  /** Words or Chinese characters. One that ends in `*` is the beginning of a word. */
  pieces: string[];
  sense: string;
}

const PIECE = /\p{Script=Han}|[^\s\p{Script=Han}]+/gu;
const KEY_LENGTH = 2;

const ENTRIES = Object.entries({ ...OFFICE_WORDS, ...OTHER_SUBJECTS }).flatMap(([sense, lists]) =>
  spellOut(...lists).map((phrase): Entry => ({ sense, pieces: phrase.match(PIECE) ?? [] })),
);
const BY_BEGINNING = Map.groupBy(ENTRIES, ({ pieces }) => pieces[0]?.slice(0, KEY_LENGTH));

/** The whole words that the thesaurus holds, towards which a typo may be corrected. */
export const THESAURUS_WORDS = new Set(
  ENTRIES.flatMap(({ pieces }) => pieces.filter((piece) => /^[a-z]+$/.test(piece))),
);

function fits(piece: string, word = ''): boolean {
  return piece.endsWith('*') ? word.startsWith(piece.slice(0, -1)) : word === piece;
}

/** The senses of the longest phrase with which the words begin, and how many of them it takes. */
export function sensesAt(words: string[]): { senses: string[]; length: number } {
  const found = (BY_BEGINNING.get(words[0]?.slice(0, KEY_LENGTH)) ?? []).filter(({ pieces }) =>
    pieces.every((piece, index) => fits(piece, words[index])),
  );
  const length = Math.max(0, ...found.map(({ pieces }) => pieces.length));
  const longest = found.filter(({ pieces }) => pieces.length === length);
  return { senses: [...new Set(longest.map(({ sense }) => sense))], length };
}

export function isOtherSubject(sense: string): boolean {
  return Object.hasOwn(OTHER_SUBJECTS, sense);
}
