import { list } from '../text/patterns.js';

const ENGLISH_ENDINGS = list(
  's, es, e, ed, d, ing, ings, ly, y, ies, ied, ment, ments, al, ation, ations, ness, t, ce, ces',
);
const POLISH_ENDINGS = list(
  'a, e, i, o, u, y, ie, ia, ii, em, om, ow, ach, ami, owi, ej, ego, ym, im, ych, ich, ymi, ek, ka, ki, ku, kow, kiem, kach, ce',
  'owy, owa, owe, owego, owej, owych, ac, ic, yc, ec, aj, uj, uje, owac, am, asz, l, la, lo, ly, lem, lam, al, ala, alo, aly',
  'alem, alam, il, ila, ilem, ilam, ylem, ylam, owal, owalem, owalam, anie, ania, enie, enia, en, eniu, ony, ona, one, ono, any',
  'ana, ane, owany, owana, owane, acja, acje, acji, acj, ien, ienia, ienie, ieniach, osc, osci',
);
const SHORTEST_STEM = 3;
/** Long endings on very short stems join unrelated words. */
const SHORT_ENDING = 3;

function stripped(word: string, endings: string[]): string[] {
  return endings
    .filter((ending) => word.endsWith(ending))
    .map((ending) => word.slice(0, -ending.length))
    .filter(
      (stem) =>
        stem.length > SHORTEST_STEM ||
        (stem.length === SHORTEST_STEM && word.length - stem.length <= SHORT_ENDING),
    );
}

/** Every stem that a folded word may have. Two words are forms of one when they share any. */
export function stemsOf(word: string, polish: boolean): string[] {
  return [word, ...stripped(word, polish ? POLISH_ENDINGS : ENGLISH_ENDINGS)];
}
