import type { Locale } from '@atrium/contracts';
import { dot, meanOf } from '../vectors/math.js';
import type { StoredVectors } from '../vectors/vector-store.js';
import type { WordMatch } from './by-words.js';

export interface Question {
  language: Locale;
  wordCount: number;
  vectors?: { whole: Float32Array; words: Float32Array[] };
}

export interface Candidate {
  language: string;
  match?: WordMatch;
  vectors?: StoredVectors;
}

const MOST_PASSAGES = 3;

// Set on handbooks other than the one that docs/intranet.md reports, with the default encoder.
const SHARES = { sentence: 0.35, passage: 0.35, words: 0.3 };
/** The cosines between which two words go from unrelated to the same. */
const LIKENESS = { none: 0.4, full: 0.9 };
/** Whether there is an answer at all rests more on the words: a common one counts in full, and the very word counts twice. */
const EVIDENCE = { words: 0.15, bm25: 0.1, usualBm25: 0.5 };
/** The evidence that an answer needs in a handbook of this many passages. In a longer one more come close by chance. */
const ENOUGH = { evidence: 0.495, passages: 35, forEachDoubling: 0.015, doublings: 3 };
const ENOUGH_BY_WORDS = 0.75;
/** Only the shortlist is searched for like words, which tells how common one is among about this many passages. */
const MOST_COUNTED = 200;
/** Beside an answer, a passage that has less than this share of its score is not worth showing. */
const LEAST_OF_BEST = { meaning: 0.65, words: 0.4 };
/** Enough to put a translation ahead of its original. */
const OWN_LANGUAGE = 1.25;
const TRANSLATION_COSINE = 0.7;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

const closest = (sought: Float32Array, vectors: Float32Array[]): number =>
  vectors.reduce((best, vector) => Math.max(best, dot(sought, vector)), -1);

/** From 0 to 1: how nearly the passage has the question's word at this place, in any language. */
function likeness(word: Float32Array, place: number, { match, vectors }: Candidate): number {
  if (match?.words.includes(place)) return 1;
  const cosine = closest(word, vectors?.words ?? []);
  return clamp((cosine - LIKENESS.none) / (LIKENESS.full - LIKENESS.none), 0, 1);
}

const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

/** BM25's inverse document frequency, as a share of that of a word which one passage has. */
function rarity(count: number, total: number): number {
  const of = (having: number): number => Math.log(1 + (total - having + 0.5) / (having + 0.5));
  return of(clamp(count, 1, total)) / of(1);
}

interface Scored<Each> {
  candidate: Each;
  score: number;
}

function bestOf<Each extends Candidate>(
  scored: Scored<Each>[],
  language: Locale,
  leastOfBest: number,
): Each[] {
  const least = leastOfBest * Math.max(...scored.map(({ score }) => score));
  const standing = ({ candidate, score }: Scored<Each>): number =>
    candidate.language === language ? OWN_LANGUAGE * score : score;
  return scored
    .filter(({ score }) => score >= least)
    .sort((a, b) => standing(b) - standing(a))
    .map(({ candidate }) => candidate);
}

/**
 * A sentence's vector blurs the one word that matters ("is the dentist covered?"), and words alone miss a situation ("my
 * father died"), so both count.
 */
function byMeaning<Each extends Candidate>(
  { language, vectors }: Question,
  indexed: Each[],
  total: number,
): Each[] {
  if (!vectors) return [];
  const { whole, words } = vectors;
  const likenesses = words.map((word, place) => indexed.map((each) => likeness(word, place, each)));
  const rarities = likenesses.map((ofWord) => rarity(sum(ofWord), clamp(total, 1, MOST_COUNTED)));
  const scored = indexed.map((candidate, at) => {
    const sentences = candidate.vectors?.sentences ?? [];
    const met = likenesses.map((ofWord) => (ofWord[at] ?? 0) / Math.sqrt(words.length));
    const score =
      SHARES.sentence * closest(whole, sentences) +
      SHARES.passage * dot(whole, meanOf(sentences)) +
      SHARES.words * dot(met, rarities);
    // Only a passage in the asker's language can be expected to have their very words.
    const bm25 = (candidate.match?.score ?? 0) - (candidate.language === language ? EVIDENCE.usualBm25 : 0);
    return { candidate, score, evidence: score + EVIDENCE.words * sum(met) + EVIDENCE.bm25 * bm25 };
  });
  const doublings = clamp(Math.log2(total / ENOUGH.passages), -ENOUGH.doublings, ENOUGH.doublings);
  const enough = ENOUGH.evidence + ENOUGH.forEachDoubling * doublings;
  return scored.some(({ evidence }) => evidence >= enough)
    ? bestOf(scored, language, LEAST_OF_BEST.meaning)
    : [];
}

function byWords<Each extends Candidate>({ language, wordCount }: Question, candidates: Each[]): Each[] {
  const scored = candidates.flatMap((candidate) =>
    candidate.match ? { candidate, score: candidate.match.score } : [],
  );
  const answers = ({ candidate, score }: Scored<Each>): boolean =>
    score >= ENOUGH_BY_WORDS || candidate.match?.words.length === wordCount;
  const best = scored.some(answers) ? bestOf(scored, language, LEAST_OF_BEST.words) : [];
  // Words cannot tell a translation, with which a handbook in several languages would fill the answer.
  return best.filter((each) => each.language === best[0]?.language);
}

function isTranslation(a: Candidate, b: Candidate): boolean {
  if (a.language === b.language || !a.vectors || !b.vectors) return false;
  return dot(meanOf(a.vectors.sentences), meanOf(b.vectors.sentences)) >= TRANSLATION_COSINE;
}

/** The passages to show, the best first; none if none answers. `total` counts all that the asker may see. */
export function rank<Each extends Candidate>(question: Question, candidates: Each[], total: number): Each[] {
  const indexed = candidates.filter(({ vectors }) => vectors);
  const unindexed = candidates.filter(({ vectors }) => !vectors);
  const [meant, worded] = [byMeaning(question, indexed, total), byWords(question, unindexed)];
  // The two scores do not compare, so while some passages await their vectors the lists take turns.
  const merged = [...meant.entries(), ...worded.entries()].sort(([a], [b]) => a - b);
  const shown: Each[] = [];
  for (const [, each] of merged)
    if (shown.length < MOST_PASSAGES && !shown.some((other) => isTranslation(each, other))) shown.push(each);
  return shown;
}
