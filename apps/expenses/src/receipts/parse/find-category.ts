import { categories } from '../../claims/categories.js';

/** Contact details and small print have words such as "phone" and "app" on any kind of receipt. */
const SMALL_PRINT = /\b(?:phone|mobile|telefon)\b\W*[\d+(].*|\bapp\b|打印/giu;

export function findCategory(text: string): string | undefined {
  const words = ` ${text
    .replaceAll(SMALL_PRINT, '')
    .toLowerCase()
    .replaceAll(/\P{L}+/gu, ' ')} `;
  const mentions = categories.choices
    .filter(({ value }) => value !== 'other')
    .flatMap(({ value, words: signs }) =>
      signs.map((sign) => ({
        value,
        at: words.indexOf(/\p{Script=Han}/u.test(sign) ? sign : ` ${sign.toLowerCase()} `),
      })),
    );
  // A hotel's bill goes on to list breakfast and parking, so the first mention counts.
  return mentions.filter(({ at }) => at >= 0).toSorted((a, b) => a.at - b.at)[0]?.value;
}
