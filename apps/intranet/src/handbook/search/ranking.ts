import type { Locale } from '@atrium/contracts';
import { scoreByMeaning } from './by-meaning.js';
import { type Candidate, hasEveryWord, type Question, type Scored } from './candidates.js';
import { inLanguage, isTranslation } from './translations.js';

const MOST_PASSAGES = 3;
const ENOUGH_BY_WORDS = 0.75;

interface Margins {
  /** Beside an answer, a passage that has less than this share of its score is not worth showing. */
  leastOfBest: number;
  /** Of two passages that are about as good, this puts the one in the asker's language first. */
  ownLanguage: number;
}
const BY_MEANING: Margins = { leastOfBest: 0.5, ownLanguage: 1.1 };
const BY_WORDS: Margins = { leastOfBest: 0.4, ownLanguage: 1.25 };

function scoreByWords<Each extends Candidate>(question: Question, candidates: Each[]): Scored<Each>[] {
  return candidates.flatMap((candidate) => {
    if (!candidate.match) return [];
    const { score } = candidate.match;
    return { candidate, score, answers: score >= ENOUGH_BY_WORDS || hasEveryWord(candidate, question) };
  });
}

function bestOf<Each extends Candidate>(
  scored: Scored<Each>[],
  language: Locale,
  { leastOfBest, ownLanguage }: Margins,
): Each[] {
  const least = leastOfBest * Math.max(...scored.map(({ score }) => score));
  const boosted = ({ candidate, score }: Scored<Each>): number =>
    candidate.language === language ? ownLanguage * score : score;
  const best: Each[] = [];
  let isAnswered = false;
  for (const { candidate, answers } of scored
    .filter(({ score }) => score >= least)
    .sort((a, b) => boosted(b) - boosted(a))) {
    const isShown = best.some((other) => other === candidate || isTranslation(other, candidate));
    if (!isShown && best.length === MOST_PASSAGES) continue;
    if (!isShown) best.push(candidate);
    isAnswered ||= answers;
  }
  return isAnswered ? best : [];
}

/** The passages to show, the best first; none if none answers. `total` counts all that the asker may see. */
export function rank<Each extends Candidate>(question: Question, candidates: Each[], total: number): Each[] {
  const indexed = candidates.filter(({ vectors }) => vectors);
  const unindexed = candidates.filter(({ vectors }) => !vectors);
  const { language } = question;
  const meant = bestOf(
    inLanguage(language, scoreByMeaning(question, indexed, total), indexed),
    language,
    BY_MEANING,
  );
  const matched = bestOf(scoreByWords(question, unindexed), language, BY_WORDS);
  // Words cannot tell a translation, with which a handbook in several languages would fill the answer.
  const worded = matched.filter((each) => each.language === matched[0]?.language);
  // The two scores do not compare, so while some passages await their vectors the lists take turns.
  return [...meant.entries(), ...worded.entries()]
    .sort(([a], [b]) => a - b)
    .slice(0, MOST_PASSAGES)
    .map(([, each]) => each);
}
