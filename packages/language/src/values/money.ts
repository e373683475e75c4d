import { CURRENCIES, minorUnits } from '@atrium/money';
import { type Span, spanOf } from '../text/fold.js';
import { HAN_NUMBER, readNumeral } from '../text/numbers.js';
import { anyOf, literal, spellOut, WORD_END, WORD_START } from '../text/patterns.js';

/** An amount, a currency or both. */
export interface Money extends Span {
  amount?: string;
  currency?: string;
}

const NAMES: Record<string, string> = {
  EUR: '€, eur, euro(|s), 欧(|元)',
  USD: '$, us$, usd, (us |)dollar(|s), bucks, dolar(|y|ow|a|ach), 美(元|金|刀)',
  PLN: 'pln, zl, zlot(y|ys|e|ych|ego|owkach), zloties, zeta, zety, 兹罗提',
  CNY: '¥, cny, rmb, yuan, renminbi, juan(y|ow), (元|)人民币, 元, 块(|钱), 圆',
  GBP: '£, gbp, pound(|s), quid, funt(|y|ow|a), 英镑',
  JPY: 'jpy, yen, jen(y|ow), 日(元|币)',
  CHF: 'chf, (swiss |)franc(|s), frank(i|ow), 瑞士法郎',
  HKD: 'hkd, hk$, hong kong dollar(|s), 港(币|元)',
  CAD: 'cad, c$, canadian dollar(|s), 加元',
  AUD: 'aud, a$, australian dollar(|s), 澳元',
  SGD: 'sgd, s$, singapore dollar(|s), 新加坡元',
  INR: '₹, inr, rupee(|s), 卢比',
  KRW: '₩, krw, 韩元',
  CZK: 'czk, kc, koron czeskich',
};
const BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([code, names]) => spellOut(names).map((name) => [name, code])),
);
/** Codes that are also words count only in capitals. */
const WORDLIKE = new RegExp(
  `^${anyOf('all, try, top, cup, pen, bob, mad, gel, sos, mop, cop, ron, rub, bam, dop, amd, sar, yer, che, cou, ern')}$`,
);

const CURRENCY = `${WORD_START}${anyOf(...[...BY_NAME.keys()].map(literal), ...CURRENCIES.map((code) => code.toLowerCase()))}${WORD_END}`;
const DIGITS =
  '(?<![\\d.:/]|\\d,)(?:\\d{1,3}(?:[ ,.]\\d{3}){1,3}(?:[.,]\\d{1,2})?|\\d{1,12}(?:[.,]\\d{1,3})?)(?![\\d:/])';
const MONEY = new RegExp(
  [
    `(?<amount>${DIGITS}|${HAN_NUMBER}) ?(?<after>${CURRENCY})(?<tenths>(?<=块)[\\d一二两三四五六七八九](?![\\d月日号点])[毛角]?)?`,
    `(?<before>${CURRENCY})(?: ?(?<following>${DIGITS})(?: ?(?<again>${CURRENCY}))?)?`,
  ].join('|'),
  'g',
);
/** Alone, these are more often part of another word: 元旦, 一块儿, 欧洲. */
const NEEDS_AMOUNT = /^[元块圆欧]$/;

/** "1,200.50", "1 200,50" and "120,5" as decimal strings. Three digits after a mark are thousands. */
export function readAmount(text: string, currency?: string): string {
  if (!/^\d/.test(text)) return String(readNumeral(text));
  const decimals =
    currency && minorUnits(currency) === 3 ? /[.,](\d{1,3})$/ : /(?:[.,](\d{1,2})|(?<=^0|\d{4})[.,](\d{3}))$/;
  const fraction = decimals.exec(text);
  const whole = text
    .slice(0, fraction?.index)
    .replace(/\D/g, '')
    .replace(/^0+(?=\d)/, '');
  return fraction ? `${whole}.${fraction[1] ?? fraction[2]}` : whole;
}

export function findMoney(text: string, folded: string): Money[] {
  return [...folded.matchAll(MONEY)].flatMap((match): Money[] => {
    const { amount: leading, following, after, before, again, tenths } = match.groups ?? {};
    const name = again ?? after ?? before ?? '';
    const digits = leading ?? following;
    const currency = BY_NAME.get(name) ?? name.toUpperCase();
    const capitals = text.slice(match.index, match.index + match[0].length).includes(currency);
    if (!BY_NAME.has(name) && !capitals && (WORDLIKE.test(name) || !digits)) return [];
    if (!digits)
      return WORDLIKE.test(name) || (NEEDS_AMOUNT.test(name) && folded.length > 2)
        ? []
        : [{ ...spanOf(match), currency }];
    if (match[0] === '一块' && !/^[钱.,]|^$/.test(folded.charAt(match.index + 2))) return [];
    const sign = /(?:^|\s)-$/.test(folded.slice(Math.max(0, match.index - 2), match.index)) ? '-' : '';
    const amount = readAmount(digits, currency) + (tenths ? `.${readNumeral(tenths.charAt(0))}` : '');
    return [{ ...spanOf(match), amount: sign + amount, currency }];
  });
}
