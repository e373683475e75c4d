import { CURRENCIES } from '@atrium/money';

const DOLLARS = 'USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP';

/** What is written beside an amount, and the currencies that it can mean. */
const SIGNS = new Map(
  Object.entries({
    '€ Euro EURO euro euros Euros Eur 欧元': 'EUR',
    '£': 'GBP EGP',
    $: DOLLARS,
    'US$ U$S $US 美元': 'USD',
    'C$ CA$ CAD$ CDN$ Can$ $CA': 'CAD',
    'A$ AU$': 'AUD',
    NZ$: 'NZD',
    'S$ SG$': 'SGD',
    'HK$ 港币': 'HKD',
    NT$: 'TWD',
    'MX$ Mex$': 'MXN',
    R$: 'BRL',
    '¥': 'CNY JPY',
    '元 RMB CN¥ 人民币': 'CNY',
    '円 JP¥ 日元': 'JPY',
    '₩ 원': 'KRW',
    'zł ZŁ Zł zl': 'PLN',
    'Kč KČ': 'CZK',
    Ft: 'HUF',
    'lei Lei LEI': 'RON',
    'kr Kr KR': 'SEK NOK DKK ISK',
    'Fr SFr': 'CHF',
    '₺ TL': 'TRY',
    '₴ грн': 'UAH',
    '₽ руб': 'RUB',
    '₪ NIS': 'ILS',
    '₹': 'INR',
    'Rs RS': 'INR PKR LKR NPR',
    'RM Rm': 'MYR',
    'Rp RP': 'IDR',
    '฿ Baht บาท': 'THB',
    '₫ đ VNĐ': 'VND',
    '₱ Php': 'PHP',
    '₦': 'NGN',
    'KSh Ksh': 'KES',
    'KD K.D': 'KWD',
    'BD B.D': 'BHD',
    'JD J.D': 'JOD',
    'RO R.O': 'OMR',
    DT: 'TND',
    'Dhs Dh DH': 'AED MAD',
    QR: 'QAR',
  }).flatMap(([signs, codes]) => signs.split(' ').map((sign) => [sign, codes.split(' ')] as const)),
);

/** Codes that a receipt in capitals is likelier to use as words, or in a Swiss tax number. */
const WORDS = new Set('ALL TOP CUP PEN GEL MOP BOB SOS CHE CHW'.split(' '));

const ANY_SIGN = [...SIGNS.keys(), ...CURRENCIES.filter((code) => !WORDS.has(code))]
  .toSorted((a, b) => b.length - a.length)
  .map((sign) => {
    const escaped = sign.replaceAll(/[$.]/g, '\\$&');
    return `${/^[a-z]/i.test(sign) ? '(?<!\\p{Script=Latin})' : ''}${escaped}`;
  })
  .join('|');
const BEFORE = new RegExp(`(${ANY_SIGN})[.)\\]]?\\s*:?\\s*(?:[$¥£€] ?)?-?$`, 'u');
const AFTER = new RegExp(`^(?:[.,]-+)?\\s?(?:[$¥] ?(?=[A-Z]{3}))?(${ANY_SIGN})(?!\\p{Script=Latin})`, 'u');
const AS_HEADING = new RegExp(
  `(?:\\(|\\b(?:in|w|en) |(?:[Cc]urrency|Währung|[Ww]aluta|Devise|币种)\\W{0,3})(${ANY_SIGN})(?![\\p{L}\\d])`,
  'gu',
);

const meaningsOf = (sign: string): string[] => SIGNS.get(sign) ?? [sign];

/** The currencies that a number can be in, by what stands before and after it. */
export function currenciesBeside(before: string, after: string): string[] | undefined {
  const leading = BEFORE.exec(before.slice(-16))?.[1];
  const found = AFTER.exec(after);
  // In "12.00 $3.00" the sign is the next number's.
  const trailing = found && !/^ ?\d/.test(after.slice(found[0].length)) ? found[1] : undefined;
  return [leading, trailing]
    .flatMap((sign) => (sign ? [meaningsOf(sign)] : []))
    .toSorted((a, b) => a.length - b.length)[0];
}

/** Those named for a whole column or page: "Amount (RM)", "Prices in CAD". */
export function currenciesInHeadings(text: string): string[][] {
  return [...text.matchAll(AS_HEADING)].map(([, sign = '']) => meaningsOf(sign));
}
