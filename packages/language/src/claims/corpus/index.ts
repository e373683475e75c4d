import { type Kind, KINDS, type Stance, STANCES } from '../reading.js';
import { ar } from './ar.js';
import { cs } from './cs.js';
import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { hi } from './hi.js';
import { id } from './id.js';
import { it } from './it.js';
import { ja } from './ja.js';
import { ko } from './ko.js';
import { nl } from './nl.js';
import { pl } from './pl.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { sv } from './sv.js';
import { tr } from './tr.js';
import { uk } from './uk.js';
import { vi } from './vi.js';
import { zh } from './zh.js';

/**
 * Model-written and model-labelled, with some of the product's own messages as ordinary prose that claims nothing.
 * A heading gives the stance and kind of the lines under it. A line with `{a|b}` stands for several
 * sentences: the first choice of each set, then the second of each, and so on.
 */
const CORPUS = { en, zh, pl, de, fr, es, pt, it, nl, uk, ru, ja, ko, tr, cs, sv, vi, id, ar, hi };

const CHOICES = /\{([^}]*)\}/g;

export interface Example {
  language: string;
  sentence: string;
  stance: Stance;
  kind: Kind | undefined;
}

function sentencesOf(line: string): string[] {
  const count = Math.max(1, ...(line.match(CHOICES) ?? []).map((set) => set.split('|').length));
  return Array.from({ length: count }, (_, turn) =>
    line.replace(CHOICES, (_set, inner: string) => {
      const choices = inner.split('|');
      return choices[turn % choices.length] ?? '';
    }),
  );
}

export function corpus(): Example[] {
  return Object.entries(CORPUS).flatMap(([language, text]) =>
    text
      .split('\n# ')
      .slice(1)
      .flatMap((section) => {
        const [heading = '', ...lines] = section.trim().split('\n');
        const [first, second] = heading.split(' ');
        const stance = STANCES.find((each) => each === first);
        const kind = KINDS.find((each) => each === second);
        if (!stance || kind !== second) throw new Error(`"${heading}" is no heading of the corpus`);
        return lines.flatMap(sentencesOf).map((sentence) => ({ language, sentence, stance, kind }));
      }),
  );
}
