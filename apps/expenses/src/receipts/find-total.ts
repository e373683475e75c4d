import { Decimal, fitsCurrency, isCurrency, minorUnits } from '@atrium/money';

/** The surest first. */
const TOTAL_LABELS = [
  /grand total|total (?:paid|charged|payable|incl)|amount (?:paid|charged)|you paid|do zap[łl]aty|价税合计|实付|小写|gesamtbetrag|total ttc/i,
  /\btotal\b|(?:amount|balance) due|\brazem\b|\bsuma\b|[łl][ąa]cznie|warto[śs][ćc] brutto|合计|总计|总额|应付|\bsumme\b|\bgesamt\b/i,
  /\bamount\b|\bfare\b|\bprice\b|\bkwota\b|\bcena\b|金额|票价/i,
];
const PART_OF_A_TOTAL =
  /sub[- ]?total|before (?:tax|vat)|\bexcl|total (?:tax|vat|net|discount|savings?|items?|distance)|(?:tax|vat|net|tip) (?:total|amount)|(?:suma|razem|kwota) (?:ptu|vat|netto)|小计|税额/i;

const NUMBER =
  /(?<![\d.,/#-]|\d:)(?:\d{1,3}([ ,.'])\d{3}(?:\1\d{3}){0,2}|\d{1,9})(?:[.,]\d{1,3})?(?![\d:/%]|[.,-]\d| %)/g;

const SIGNS: [sign: RegExp, currencies: string[]][] = [
  [/€|\beuro\b/i, ['EUR']],
  [/£/, ['GBP']],
  [/\d ?z[łl](?!\p{L})/iu, ['PLN']],
  [/Kč/, ['CZK']],
  [/₹/, ['INR']],
  [/₩/, ['KRW']],
  [/HK\$/, ['HKD']],
  [/US\$/, ['USD']],
  [/CA?\$/, ['CAD']],
  [/AU?\$/, ['AUD']],
  [/S\$/, ['SGD']],
  [/円/, ['JPY']],
  [/RMB|人民币|\d ?元/, ['CNY']],
  [/¥/, ['CNY', 'JPY']],
  [/\$/, ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'MXN']],
];
const CODE_BY_A_NUMBER = /\b[A-Z]{3}(?=\)?:?\s{0,3}[$¥€£]?\d)|(?<=\d\s{0,3})[A-Z]{3}\b/g;
/** Currency codes that a receipt in capitals is likelier to use as words. */
const WORDS = new Set(['ALL', 'TOP', 'CUP', 'PEN', 'GEL', 'MOP']);

/** A sign that several currencies share means the one that the receipt names elsewhere, or else the office's. */
function currencyIn(text: string, whole: string, home: string | undefined): string | undefined {
  const code = text.match(CODE_BY_A_NUMBER)?.find((each) => isCurrency(each) && !WORDS.has(each));
  if (code) return code;
  const [, shared = []] = SIGNS.find(([sign]) => sign.test(text)) ?? [];
  const named = shared.find(
    (each) =>
      new RegExp(`\\b${each}\\b`).test(whole) || (each === 'JPY' && /[円\p{Script=Hiragana}]/u.test(whole)),
  );
  return named ?? shared.find((each) => each === home) ?? shared[0];
}

/** Three digits after the last mark are thousands, except in a currency that has three decimals. */
function toDecimal(number: string, currency: string | undefined): string {
  const fraction = (currency && minorUnits(currency) === 3 ? /[.,](\d{1,3})$/ : /[.,](\d{1,2})$/).exec(
    number,
  );
  const whole = number.slice(0, fraction?.index).replaceAll(/\D/g, '');
  return fraction ? `${whole}.${fraction[1]}` : whole;
}

/** What follows each label: the rest of its line, or the next line if the rest holds no number. */
function afterLabel(lines: string[], label: RegExp): string[] {
  return lines.flatMap((line, index) => {
    const found = label.exec(line);
    if (!found || PART_OF_A_TOTAL.test(line.replaceAll(/\([^()]*\)/g, ''))) return [];
    const rest = line.slice(found.index);
    const next = lines[index + 1] ?? '';
    if (/\d/.test(rest)) return rest;
    return /\p{L}{4}/u.test(next) ? [] : `${rest} ${next}`;
  });
}

export function findTotal(lines: string[], home: string | undefined): { amount?: string; currency?: string } {
  const whole = lines.join('\n');
  const usual = currencyIn(whole, whole, home);
  for (const label of TOTAL_LABELS) {
    const totals = afterLabel(lines, label).flatMap((text) => {
      // A figure in brackets is the tax within the total, or its worth in another currency.
      const stated = text.replaceAll(/\((?=[^()]*\d)[^()]*\)/g, ' ');
      const currency = currencyIn(stated, whole, home) ?? usual;
      return (stated.match(NUMBER) ?? []).map((number) => ({
        amount: toDecimal(number, currency),
        currency,
      }));
    });
    const [largest] = totals
      .filter(({ currency }) => currency === totals[0]?.currency)
      .filter(({ amount, currency }) => /[1-9]/.test(amount) && (!currency || fitsCurrency(amount, currency)))
      .toSorted((a, b) => new Decimal(b.amount).comparedTo(a.amount));
    if (largest) return largest;
  }
  return { amount: undefined, currency: usual };
}
