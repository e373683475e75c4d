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
  'but, so, however, although, because, and(?= (?:i|it|you|your|the|we)\\b), ale, wiec, jednak, natomiast',
);
const CLAUSE_BREAK = new RegExp(
  `[,;!|()\\n]|[.:](?!\\d)|(?<=\\?)| - |--|\\b${CONJUNCTIONS}\\b|但是?|不过|所以`,
);
const DECORATION = /[^\p{L}\p{N}'?:.-]+/gu;
const TICK = /[✅✔☑✓]/u;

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

function isWorded(sentence: string, choose: (wording: Wording, conditional: boolean) => RegExp[]): boolean {
  const plain = fold(sentence.replace(/—/g, ' - ').replace(INVISIBLE, '')).replace(/[^\S\n]+/g, ' ');
  return WORDINGS.some((wording) => {
    const patterns = choose(wording, wording.condition.test(plain));
    return clausesOf(plain, wording).some((clause) => says(clause, patterns, wording));
  });
}

/** First-person and just-now claims, which cannot be a report of existing records. */
export function assertsOwnChange(sentence: string): boolean {
  return isWorded(sentence, ({ own, promised }, conditional) => (conditional ? own : [...own, ...promised]));
}

/** Says or implies that something was, is being or will now be changed. */
export function claimsChange(sentence: string): boolean {
  return (
    assertsOwnChange(sentence) ||
    (TICK.test(sentence) && !WORDINGS.some(({ hedge }) => hedge.test(fold(sentence)))) ||
    isWorded(sentence, ({ stated, foretold }, conditional) =>
      conditional ? stated : [...stated, ...foretold],
    )
  );
}
