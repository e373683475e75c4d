import { list, spellOut } from './patterns.js';

const VALUES = [...Array.from({ length: 20 }, (_, index) => index + 1), 30, 40, 50];

/** Entries stand for 1 to 20, then 30, 40 and 50. */
function counting(...lists: string[]): Map<string, number> {
  return new Map(
    list(...lists).flatMap((entry, index) =>
      spellOut(entry).map((word) => [word, VALUES[index] ?? 0] as const),
    ),
  );
}

export const ENGLISH_NUMBERS = counting(
  'one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen',
  'sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty',
);
export const ENGLISH_ORDINALS = counting(
  'first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth',
  'fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth',
);
export const POLISH_NUMBERS = counting(
  'jed(en|na|no|nej|nego), dw(a|ie|och|u|oje|ojga|oma), trz(y|ech), czter(y|ech), piec(|iu), szesc(|iu)',
  'sied(em|miu), os(iem|miu), dziewiec(|iu), dziesiec(|iu), jedenas(cie|tu), dwanascie, trzynas(cie|tu)',
  'czternas(cie|tu), pietnas(cie|tu), szesnas(cie|tu), siedemnas(cie|tu), osiemnas(cie|tu), dziewietnas(cie|tu)',
  'dwadziescia, trzydzies(ci|tu), czterdzies(ci|tu), piecdziesi(at|eciu)',
)
  .set('dwunastu', 12)
  .set('dwudziestu', 20);
export const NUMBER_WORDS = new Map([...ENGLISH_NUMBERS, ...POLISH_NUMBERS]);
/** Without their endings. */
export const POLISH_ORDINAL_STEMS = counting(
  'pierwsz, drug(|i), trzec(|i), czwart, piat, szost, siodm, osm, dziewiat, dziesiat, jedenast, dwunast, trzynast',
  'czternast, pietnast, szesnast, siedemnast, osiemnast, dziewietnast, dwudziest, trzydziest',
);

export const HAN_DIGITS = '零一二三四五六七八九';
const HAN_POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
export const HAN_NUMBER = '[零〇一二两三四五六七八九十廿百千]{1,8}';

/** Reads `12`, `十二`, `两百五` and digit by digit, as in the year `二零二六`. */
export function readNumeral(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const characters = text.replaceAll('廿', '二十').replaceAll('两', '二').replaceAll('〇', '零').split('');
  if (!/[十廿百千]/.test(text)) return Number(characters.map((digit) => HAN_DIGITS.indexOf(digit)).join(''));
  let total = 0;
  let digit = 0;
  let place = 1;
  for (const character of characters) {
    const power = HAN_POWERS[character];
    if (power) {
      total += (digit || 1) * power;
      [digit, place] = [0, power / 10];
    } else if (character === '零') place = 1;
    else digit = HAN_DIGITS.indexOf(character);
  }
  return total + digit * place;
}
