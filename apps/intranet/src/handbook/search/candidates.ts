import type { Locale } from '@atrium/contracts';
import type { Space } from '../vectors/space.js';
import type { StoredVectors } from '../vectors/vector-store.js';
import type { WordMatch } from './by-words.js';

export interface Question {
  language: Locale;
  wordCount: number;
  vectors?: { space: Space; whole: Float32Array; words: Float32Array[] };
}

export interface Candidate {
  language: string;
  match?: WordMatch;
  vectors?: StoredVectors;
}

export interface Scored<Each> {
  candidate: Each;
  score: number;
  /** Whether it is reason enough to say that the handbook has an answer. */
  answers: boolean;
}

/** That finds a name or an abbreviation, which means nothing to an encoder. */
export const hasEveryWord = ({ match }: Candidate, { wordCount }: Question): boolean =>
  match?.words.length === wordCount;
