import type { Locale } from '@atrium/contracts';
import { GLOSSARY } from './glossary.js';
import { HAN, isStopWord, pairsOf, stemOf, tokensOf } from './terms.js';

/** One way to write a subject. A passage has it if it has all of the terms. */
export interface Wording {
  terms: string[];
  /** 1 for the question's own words. */
  trust: number;
}

/** One thing that a question is about. */
export interface Subject {
  wordings: Wording[];
  weight: number;
  inGlossary: boolean;
}

interface Phrase {
  language: Locale;
  text: string;
  terms: string[];
  /** Its line of the glossary. */
  line: number;
}

const MOST_SUBJECTS = 24;
const SYNONYM_TRUST = 0.8;
const WEIGHT = { glossary: 1.5, word: 1, character: 0.15 };
const COLUMNS = ['en', 'zh', 'pl'] as const;

const PHRASES: Phrase[] = GLOSSARY.flatMap((entry, line) =>
  COLUMNS.flatMap((language, column) =>
    (entry.split(' | ')[column] ?? '').split(', ').map((text) => {
      const terms = language === 'zh' ? pairsOf(text) : tokensOf(text).map((word) => stemOf(word, language));
      return { language, text, terms, line };
    }),
  ),
).sort((a, b) => b.terms.length - a.terms.length || b.text.length - a.text.length);

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

function subjectOf(own: string[][], weight: number, phrase?: Phrase): Subject {
  const synonyms = PHRASES.filter(({ line }) => line === phrase?.line);
  return {
    weight,
    inGlossary: phrase !== undefined,
    wordings: [
      ...own.map((terms) => ({ terms, trust: 1 })),
      ...synonyms.map(({ terms }) => ({ terms, trust: SYNONYM_TRUST })),
    ],
  };
}

function chineseSubjects(run: string): Subject[] {
  const phrase = PHRASES.find(({ language, text }) => language === 'zh' && run.includes(text));
  if (phrase)
    return [
      subjectOf([phrase.terms], WEIGHT.glossary, phrase),
      ...run.split(phrase.text).flatMap(chineseSubjects),
    ];
  return [...segmenter.segment(run)]
    .map(({ segment }) => segment)
    .filter((word) => !isStopWord(word) && !Array.from(word).every(isStopWord))
    .map((word) => subjectOf([pairsOf(word)], word.length > 1 ? WEIGHT.word : WEIGHT.character));
}

/** A short question does not show its language reliably, so each word is read as English and as Polish. */
function spacedSubjects(words: string[]): Subject[] {
  const stems = { en: words.map((word) => stemOf(word, 'en')), pl: words.map((word) => stemOf(word, 'pl')) };
  const subjects: Subject[] = [];
  for (let at = 0; at < words.length;) {
    const phrase = PHRASES.find(
      ({ language, terms }) =>
        language !== 'zh' && terms.every((term, index) => stems[language][at + index] === term),
    );
    const end = at + (phrase?.terms.length ?? 1);
    const own = [stems.en.slice(at, end), stems.pl.slice(at, end)];
    if (!words.slice(at, end).every(isStopWord))
      subjects.push(subjectOf(own, phrase ? WEIGHT.glossary : WEIGHT.word, phrase));
    at = end;
  }
  return subjects;
}

export function subjectsOf(question: string): Subject[] {
  const tokens = tokensOf(question);
  const subjects = [
    ...spacedSubjects(tokens.filter((token) => !HAN.test(token))),
    ...tokens.filter((token) => HAN.test(token)).flatMap(chineseSubjects),
  ];
  // Two words for one thing count once.
  const distinct = new Map(subjects.map((each) => [each.wordings.at(-1)?.terms.join(' '), each]));
  return [...distinct.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_SUBJECTS);
}

export function termsSought(subjects: Subject[]): string[] {
  return [...new Set(subjects.flatMap(({ wordings }) => wordings.flatMap(({ terms }) => terms)))];
}
