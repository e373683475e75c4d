import { dot, meanOf } from '../vectors/math.js';
import { type Candidate, hasEveryWord, type Question, type Scored } from './candidates.js';

// Set with the default encoder, on the handbooks that docs/intranet.md marks as tuned on.
const SCORE = { closeness: 0.7, rareWords: 0.25, topic: 0.15 };
const EVIDENCE = { closeness: 0.7, keyWords: 0.3, topic: 0.4, mainTopic: 0.2 };
/** The evidence that an answer needs in a handbook of this many passages. In a longer one more come close by chance. */
const ENOUGH = { evidence: 0.65, passages: 35, forEachDoubling: 0.015, doublings: 3 };
/** The cosines between which two words go from unrelated to the same. */
const LIKENESS = { none: 0.4, full: 0.9 };
const LEAST_BEARING = 0.05;
/** Only the shortlist is searched for like words, which tells how common one is among about this many passages. */
const MOST_COUNTED = 200;
/** Topics take the most time, so only the best get them. */
const FINALISTS = 12;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

const closest = (sought: ArrayLike<number>, vectors: ArrayLike<number>[]): number =>
  vectors.reduce<number>((best, vector) => Math.max(best, dot(sought, vector)), -1);

/** From 0 to 1: how nearly the passage has the question's word at this place, in any language. */
function likeness(word: Float32Array, place: number, { match, vectors }: Candidate): number {
  if (match?.words.includes(place)) return 1;
  const cosine = closest(word, vectors?.words ?? []);
  return clamp((cosine - LIKENESS.none) / (LIKENESS.full - LIKENESS.none), 0, 1);
}

/** BM25's inverse document frequency, as a share of that of a word which one passage has. */
function rarity(count: number, total: number): number {
  const of = (having: number): number => Math.log(1 + (total - having + 0.5) / (having + 0.5));
  return of(clamp(count, 1, total)) / of(1);
}

/**
 * A sentence's vector blurs the one word that matters ("is the dentist covered?"), and words alone miss a situation ("my
 * father died"), so both count. Neither tells a near miss from an answer: overtime is close to paid time off. Their topics do.
 */
export function scoreByMeaning<Each extends Candidate>(
  question: Question,
  indexed: Each[],
  total: number,
): Scored<Each>[] {
  if (!question.vectors) return [];
  const { space, whole, words } = question.vectors;
  const likenesses = words.map((word, place) => indexed.map((each) => likeness(word, place, each)));
  const rarities = likenesses.map((ofWord) => rarity(sum(ofWord), clamp(total, 1, MOST_COUNTED)));
  // How much of the question's meaning each word carries.
  const bearings = words.map((word) => Math.max(dot(word, whole), LEAST_BEARING));
  const finalists = indexed
    .map((candidate, at) => {
      const sentences = candidate.vectors?.sentences ?? [];
      const mean = meanOf(sentences);
      const met = likenesses.map((ofWord) => ofWord[at] ?? 0);
      const closeness = (closest(whole, sentences) + dot(whole, mean)) / 2;
      const rareWords = dot(met, rarities) / Math.sqrt(words.length);
      const score = SCORE.closeness * closeness + SCORE.rareWords * rareWords;
      return { candidate, sentences, mean, met, closeness, score };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, FINALISTS);

  const asked = space.topicsOf(whole);
  const doublings = clamp(Math.log2(total / ENOUGH.passages), -ENOUGH.doublings, ENOUGH.doublings);
  const enough = ENOUGH.evidence + ENOUGH.forEachDoubling * doublings;
  return finalists.map(({ candidate, sentences, mean, met, closeness, score }) => {
    const topic = closest(
      asked,
      sentences.map((sentence) => space.topicsOf(sentence)),
    );
    const evidence =
      EVIDENCE.closeness * closeness +
      (EVIDENCE.keyWords * dot(met, bearings)) / Math.hypot(...bearings) +
      EVIDENCE.topic * topic +
      EVIDENCE.mainTopic * dot(asked, space.topicsOf(mean));
    return {
      candidate,
      score: score + SCORE.topic * topic,
      answers: evidence >= enough || hasEveryWord(candidate, question),
    };
  });
}
