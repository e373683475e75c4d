import type { Locale } from '@atrium/contracts';
import { dot, meanOf } from '../vectors/math.js';
import type { Candidate, Scored } from './candidates.js';

const TRANSLATION_COSINE = 0.65;

const gistOf = ({ vectors }: Candidate): Float32Array => meanOf(vectors?.sentences ?? []);

export const isTranslation = (a: Candidate, b: Candidate): boolean =>
  a.language !== b.language && dot(gistOf(a), gistOf(b)) >= TRANSLATION_COSINE;

/** A passage in another language hands its score to its translation, where the handbook has one. */
export function inLanguage<Each extends Candidate>(
  language: Locale,
  scored: Scored<Each>[],
  all: Each[],
): Scored<Each>[] {
  const own = all
    .filter((each) => each.language === language)
    .map((candidate) => ({ candidate, gist: gistOf(candidate) }));
  return scored.map((each) => {
    if (each.candidate.language === language) return each;
    const sought = gistOf(each.candidate);
    const [nearest] = own
      .map(({ candidate, gist }) => ({ candidate, cosine: dot(sought, gist) }))
      .sort((a, b) => b.cosine - a.cosine);
    return nearest && nearest.cosine >= TRANSLATION_COSINE ? { ...each, candidate: nearest.candidate } : each;
  });
}
