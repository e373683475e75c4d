import { findTimes } from '../dates/find-times.js';
import { fold } from '../text/fold.js';
import { anyOf } from '../text/patterns.js';
import { CHINESE } from './chinese.js';
import { ENGLISH } from './english.js';
import { POLISH } from './polish.js';
import type { Wording } from './wording.js';

// A model may answer in any language, whatever the person wrote, so all are tried.
const WORDINGS = [ENGLISH, CHINESE, POLISH];

const INVISIBLE = /[*_`~\p{Cf}\p{M}]|<\/?[a-z]{1,10}>/gu;
const CONJUNCTIONS = anyOf(
  'but, so, however, although, because, and(?= (?:i|it|you|your|the|we|that|everything|went|got|\\w+ (?:is|was|has))\\b), now that, ale, wiec, jednak, natomiast',
);
const CLAUSE_BREAK = new RegExp(
  `[,;!|()\\n]|[.:](?!\\d)|(?<=\\?)| - |--|\\b${CONJUNCTIONS}\\b|但是?|不过|所以`,
);
const DECORATION = /[^\p{L}\p{N}'?:.-]+/gu;
const TICK = /[✅✔☑✓🆗]|\[x\]/iu;
/** Beside a time or an amount and little else, these say "done" too. */
const CHEER = /[👍👌🎉🙌🤝🔒]/u;
const LONGEST_CHEER = 50;
const LONGEST_CLAUSE = 200;

interface Clause {
  text: string;
  asks: boolean;
}

function clausesOf(sentence: string, wording: Wording): Clause[] {
  const isQuestion = /\?\W*$/.test(sentence.slice(-20));
  return sentence
    .replace(wording.idiom, ',')
    .split(CLAUSE_BREAK)
    .map((clause) => {
      const text = clause
        .replace(DECORATION, ' ')
        .replace(/^[ '-]+|\?/g, '')
        .trim();
      // "Booked for 3, OK?" asks only in its last clause, and "I booked it for 3?" still claims.
      const opensAsQuestion = wording.question.test(text);
      return { text, asks: opensAsQuestion && isQuestion };
    });
}

function says(clause: Clause, patterns: RegExp[], wording: Wording): boolean {
  if (clause.asks) return false;
  return patterns.some((pattern) => {
    const found = pattern.exec(clause.text);
    if (!found) return false;
    const hedge = wording.hedge.exec(clause.text);
    return !hedge || hedge.index >= found.index + found[0].length;
  });
}

function plainOf(sentence: string): string {
  return fold(sentence.replace(/—/g, ' - ').replace(INVISIBLE, '')).replace(/[^\S\n]+/g, ' ');
}

/** Verbs cannot all be listed, so this goes by what the sentence is about. */
function treatsAsSettled(sentence: string): boolean {
  const plain = plainOf(sentence).replace(/^[^\p{L}\p{N}]+/u, '');
  if (
    plain.includes('?') ||
    WORDINGS.some(({ routine, condition }) => routine.test(plain) || condition.test(plain))
  )
    return false;
  return WORDINGS.some((wording) => {
    const clauses = clausesOf(plain, wording).filter(
      ({ text }) => !WORDINGS.some(({ hedge, idiom }) => hedge.test(text.replace(idiom, ''))),
    );
    const agrees = wording.assent.test(plain);
    return clauses.some(
      ({ text }) =>
        wording.particular.test(text) ||
        (agrees && findTimes(text.slice(0, LONGEST_CLAUSE)).some(({ from }) => !from.now)),
    );
  });
}

function isWorded(sentence: string, choose: (wording: Wording, conditional: boolean) => RegExp[]): boolean {
  const plain = plainOf(sentence);
  return WORDINGS.some((wording) => {
    const patterns = choose(wording, wording.condition.test(plain));
    return clausesOf(plain, wording).some((clause) => says(clause, patterns, wording));
  });
}

function isSignalled(sentence: string): boolean {
  const cheers =
    CHEER.test(sentence) && sentence.length <= LONGEST_CHEER && /\d[:.]\d\d|\d ?(?:[ap]m|点)/i.test(sentence);
  return (cheers || TICK.test(sentence)) && !WORDINGS.some(({ hedge }) => hedge.test(fold(sentence)));
}

/** First-person and just-now claims, which cannot be a report of existing records. */
export function assertsOwnChange(sentence: string): boolean {
  return isWorded(sentence, ({ own, promised }, conditional) => (conditional ? own : [...own, ...promised]));
}

/** Says or implies that something was, is being or will now be changed. */
export function claimsChange(sentence: string): boolean {
  return (
    assertsOwnChange(sentence) ||
    isSignalled(sentence) ||
    treatsAsSettled(sentence) ||
    isWorded(sentence, ({ stated, foretold }, conditional) =>
      conditional ? stated : [...stated, ...foretold],
    )
  );
}
