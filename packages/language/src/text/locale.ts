import type { Locale } from '@atrium/contracts';
import { fold } from './fold.js';
import { list } from './patterns.js';

/** Frequent words that the other language lacks, so not "to", "do", "on", "my", "we" or "ten". */
const ENGLISH_WORDS = new Set(
  list(
    'the, an, is, are, was, were, am, be, been, have, has, had, did, does, can, could, would, will, should',
    'what, when, where, who, why, how, which, me, you, your, it, this, that, for, of, in, at, from, with',
    'and, or, not, any, many, much, please, show, get, need, want, make, take, next, last, today, tomorrow',
    'yesterday, day, days, week, month, year, yes, thanks, thank, hello, hi, help, cancel, instead, off, book',
  ),
);
const POLISH_WORDS = new Set(
  list(
    'w, z, na, za, od, po, dla, o, sie, nie, tak, czy, jak, jaki, jaka, jakie, ile, kiedy, gdzie, kto, co',
    'jest, sa, mam, mi, mnie, moj, moja, moje, moich, mojej, tym, tego, oraz, ale, prosze, poprosze, pokaz',
    'chce, moge, jutro, dzis, dzisiaj, wczoraj, pojutrze, dni, dzien, rok, roku, miesiac, tydzien, osob, zl',
    'dzieki, dziekuje, czesc, anuluj, pomoc, jestem, biore, potwierdzam, wolne, dobry, rano, temu',
  ),
);
const POLISH_SPELLING = /rz|sz|cz|dz|[aeiouy]j[aeu]?$|ow[aeiy]$|[^aeo]ych$|[ae]ni[aeu]$|[^l]ego$|yw|cj/;
const ENGLISH_SPELLING = /th|sh|wh|ee|oo|ou|ay|ea|[qvx]|ing$|tion|ce$|ll|ss|tt/;
const POLISH_LETTER = /[ąćęłńóśźż]/i;

/** The language of a message, or the fallback when the text does not tell. Names count for nothing. */
export function detectLocale(text: string, fallback: Locale): Locale {
  const votes: Record<Locale, number> = { en: 0, pl: 0, zh: text.match(/\p{Script=Han}/gu)?.length ?? 0 };
  const words = text.replace(/[\w.+-]{1,64}@[\w.-]+/g, ' ').match(/\p{Script=Latin}+/gu) ?? [];
  for (const [index, word] of words.entries()) {
    const plain = fold(word);
    // The department has that name in every language.
    if (word === 'IT') continue;
    if (ENGLISH_WORDS.has(plain)) votes.en += 2;
    else if (POLISH_WORDS.has(plain)) votes.pl += 2;
    else if (/^\p{Lu}/u.test(word) && (index > 0 || words.length === 1)) continue;
    else if (POLISH_LETTER.test(word) || POLISH_SPELLING.test(plain)) votes.pl += 1;
    else if (ENGLISH_SPELLING.test(plain)) votes.en += 1;
  }
  const most = Math.max(votes.en, votes.pl, votes.zh);
  if (votes[fallback] === most) return fallback;
  if (votes.zh === most) return 'zh';
  return votes.pl > votes.en ? 'pl' : 'en';
}
