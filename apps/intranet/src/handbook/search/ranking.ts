import type { Locale } from '@atrium/contracts';
import type { Subject } from './query.js';

export interface Candidate {
  id: string;
  language: string;
  /** Of the sought terms that it has. */
  strengths: Record<string, number>;
}

/** The handbook has an answer if a passage covers this much of the question, or all that the glossary knows of it. */
const LEAST_COVERAGE = 0.3;
/** A passage that scores less than this share of the best is not worth showing. */
const LEAST_OF_BEST = 0.35;
/** A word that the handbook never uses is often just the asker's way to put it, unless the glossary knows it. */
const UNKNOWN_RARITY = 0.4;
const OWN_LANGUAGE = 2;

function strengthIn({ strengths }: Candidate, { wordings }: Subject): number {
  const of = (term: string): number => (Object.hasOwn(strengths, term) ? (strengths[term] ?? 0) : 0);
  return Math.max(...wordings.map(({ terms, trust }) => trust * Math.min(...terms.map(of))));
}

/** The ids of the passages that answer, the best first. `total` counts all that the asker may see. */
export function rank(
  subjects: Subject[],
  candidates: Candidate[],
  total: number,
  language: Locale,
): string[] {
  const rarityOf = (count: number): number => Math.log(1 + (total - count + 0.5) / (count + 0.5));
  const columns = subjects.map((subject) => {
    const strengths = candidates.map((candidate) => strengthIn(candidate, subject));
    const count = strengths.filter(Boolean).length;
    return {
      strengths,
      weight:
        subject.weight *
        (count > 0 ? rarityOf(count) : (subject.inGlossary ? 1 : UNKNOWN_RARITY) * rarityOf(1)),
    };
  });
  const sum = (of: (strengths: number[]) => number): number =>
    columns.reduce((all, { strengths, weight }) => all + weight * of(strengths), 0);
  const whole = sum(() => 1);

  const scored = candidates
    .map((candidate, index) => ({
      ...candidate,
      score: sum((strengths) => strengths[index] ?? 0) * (candidate.language === language ? OWN_LANGUAGE : 1),
      coverage: sum((strengths) => (strengths[index] ? 1 : 0)) / whole,
    }))
    .sort((a, b) => b.score - a.score);
  const known = subjects.filter(({ inGlossary }) => inGlossary);
  const hasAllKnown = (candidate: Candidate): boolean =>
    known.length > 0 && known.every((subject) => strengthIn(candidate, subject) > 0);
  const best = scored.find((each) => each.coverage >= LEAST_COVERAGE || hasAllKnown(each));
  if (!best) return [];
  // A handbook in several languages would otherwise fill the answer with translations of one passage.
  return scored
    .filter((each) => each.language === best.language && each.score >= LEAST_OF_BEST * best.score)
    .map(({ id }) => id);
}
