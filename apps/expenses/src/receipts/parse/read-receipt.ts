import { fitsCurrency } from '@atrium/money';
import type { Temporal } from '@atrium/time';
import type { Reading } from '../extract/job.js';
import { amountsAmong } from './amounts.js';
import { TOTALS } from './arithmetic.js';
import { currenciesInHeadings } from './currency-signs.js';
import { type Figure, figuresIn } from './figures.js';
import { findCategory } from './find-category.js';
import { findCurrency, type FoundCurrency } from './find-currency.js';
import { findDate } from './find-date.js';
import { findMerchant } from './find-merchant.js';
import { findTotal, type Support } from './find-total.js';
import { placesIn } from './places.js';

export interface Facts {
  amount?: string;
  currency?: string;
  date?: string;
  merchant?: string;
  category?: string;
}

export interface ReadFacts extends Facts {
  support: Support;
  isCurrencyDoubtful: boolean;
  /** Those that rest on a word that OCR was unsure of. */
  unsure: (keyof Facts)[];
}

export interface Situation {
  today: Temporal.PlainDate;
  homeCurrency?: string;
}

const LONGEST_LINE = 300;
/** Of a longer text only the two ends are read, since amounts are compared pair by pair. */
const MOST_LINES = 300;
const MOST_FIGURES = 400;
const MONTH_MAY_LEAD = new Set(['USD', 'CAD', 'PHP']);

function ends<Item>(items: Item[], most: number): Item[] {
  return items.filter((_, index) => index < most / 2 || index >= items.length - most / 2);
}

/** Mends OCR's usual slips, such as "12. 5O" for "12.50". */
function mended(line: string): string {
  return line
    .replace(/(?<=\bsp\. ?)z [o0]\. ?[o0]\b/i, 'z o.o')
    .replaceAll(/(?<=\d)(?: ([.,]) ?|([.,]) |([.,])[.,])(?=[\dO]{2}(?![\d.,:/-]))/g, '$1$2$3')
    .replaceAll(/(?<![\p{L}\d])[\dOo]+[.,][\dOo]{2}(?![\p{L}\d])/gu, (number) =>
      number.replaceAll(/o/gi, '0'),
    );
}

function linesOf({ text, unsure }: Reading): string[] {
  const lines = text
    .normalize('NFKC')
    .replaceAll(/[^\P{Cc}\t\n]/gu, '')
    // Chinese forms space out their labels.
    .replaceAll(
      /(?<=\p{Script=Han}) (?=\p{Script=Han})|(?<=(?:^|\s)\p{Script=Han})\t(?=\p{Script=Han}(?:\P{L}|$))/gu,
      '',
    )
    .split('\n')
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter(Boolean);
  return ends(lines, MOST_LINES).map((line) => (unsure ? mended(line) : line));
}

/** What each currency sign can mean, with those beside a total first and then the commonest. */
function signsOf(text: string, figures: Figure[], isOcr: boolean): string[][] {
  const priced = figures.filter(({ digits, role }) => role ?? /[.,]/.test(digits));
  const all = [
    ...priced.flatMap(({ currencies }) => (currencies ? [currencies] : [])),
    ...currenciesInHeadings(text),
  ];
  const count = (sign: string[]): number => all.filter((other) => other.join() === sign.join()).length;
  const ofTotals = priced.flatMap(({ role, currencies }) =>
    currencies && TOTALS.includes(role) ? [currencies] : [],
  );
  const places = placesIn(text).map(({ currency }) => currency);
  // OCR makes a sign of a speck, or one sign of another, so a lone one must not contradict the address.
  const isCredible = (sign: string[]): boolean =>
    !isOcr ||
    count(sign) > 1 ||
    sign.some((code) => places.includes(code)) ||
    (places.length === 0 && ofTotals.includes(sign));
  return [...ofTotals, ...all.toSorted((a, b) => count(b) - count(a))].filter(isCredible);
}

/** What one reading of a receipt says. What it does not say clearly is left out. */
export function readReceipt(reading: Reading, { today, homeCurrency }: Situation): ReadFacts {
  const lines = linesOf(reading);
  const text = lines.join('\n');
  const isOcr = Boolean(reading.unsure);
  const isSure = (words: string): boolean => {
    const tokens = words.split(/\s+/);
    return !reading.unsure?.some(
      (word) =>
        tokens.includes(word) ||
        (word.length > 3 && word.includes(words)) ||
        (/\p{Script=Han}/u.test(word) && words.includes(word)),
    );
  };

  const figures = ends(figuresIn(lines), MOST_FIGURES);
  const signs = signsOf(text, figures, isOcr);
  const { currency, isDoubtful = false }: FoundCurrency = findCurrency(text, signs, homeCurrency);
  // An invoice may repeat its total in a second currency.
  const own = figures.filter(
    ({ currencies }) =>
      !currencies || !signs.includes(currencies) || currencies.some((code) => signs[0]?.includes(code)),
  );
  const total = findTotal(amountsAmong(own, currency, isOcr));
  const amount =
    total && (!currency || fitsCurrency(total.amount.decimal, currency)) ? total.amount : undefined;

  const places = [currency, ...placesIn(text).map((place) => place.currency)];
  const date = findDate(lines, {
    today,
    isDayFirst: places.every((code) => code && !MONTH_MAY_LEAD.has(code)),
  });
  return {
    amount: amount?.decimal,
    currency,
    date: date?.day,
    merchant: findMerchant(lines, isSure),
    category: findCategory(text),
    support: total?.support ?? 'none',
    isCurrencyDoubtful: isDoubtful,
    unsure: [
      ...(amount && !isSure(amount.digits) ? (['amount'] as const) : []),
      ...(date && !isSure(date.printed) ? (['date'] as const) : []),
    ],
  };
}
