import { minorUnits } from '@atrium/money';
import type { Figure } from './figures.js';

export interface Amount extends Figure {
  /** In thousandths and without its sign, so that sums are exact. */
  value: number;
  decimal: string;
}

const CENTS = /[.,]\d\d$/;
/** Where thousands are never parted by a space, "2 104.50" is a quantity and an amount. */
const UNSPACED = new Set('USD GBP MYR SGD HKD INR CNY NZD'.split(' '));

/** Three digits after the last mark are thousands, except in a currency that has three decimals. */
function toDecimal(digits: string, places: number): string {
  const fraction = (places === 3 ? /[.,](\d{1,3})$/ : /[.,](\d{1,2})$/).exec(digits);
  const whole = String(Number(digits.slice(0, fraction?.index).replaceAll(/\D/g, '')));
  return fraction ? `${whole}.${fraction[1]}` : whole;
}

function readingsOf({ digits }: Figure, currency: string | undefined): string[] {
  const [, apart] = /^\d+ (\d+\.\d\d)$/.exec(digits) ?? [];
  if (!apart) return [digits];
  return currency ? [UNSPACED.has(currency) ? apart : digits] : [digits, apart];
}

/** The figures that are written as this receipt writes its money. The rest are quantities, years and codes. */
export function amountsAmong(figures: Figure[], currency: string | undefined, isOcr: boolean): Amount[] {
  const places = currency ? minorUnits(currency) : 2;
  const count = (form: RegExp): number => figures.filter(({ digits }) => form.test(digits)).length;
  const hasCents = places === 2 && count(CENTS) > count(/[.,]\d{3}$/);

  const isMoney = ({ digits, currencies, role, line }: Figure): boolean => {
    if (/^0\d/.test(digits) || (/^\d{4,}[.,]\d{3}$/.test(digits) && places < 3)) return false;
    if (CENTS.test(digits)) return true;
    // OCR loses decimal points, and adds a digit for a tax code's letter.
    if (isOcr && hasCents) return false;
    if (places === 3) return /[.,]\d{3}$/.test(digits) || (!isOcr && Boolean(currencies));
    if (isOcr && /^\d+$/.test(digits) && places > 0 && !/^\d{3,}00$/.test(digits)) return false;
    if (/^\d+\.\d{3}$/.test(digits) && !currency) return digits.endsWith('00');
    if (currencies) return true;
    if (hasCents) return !isOcr && /\.\d$/.test(digits);
    if (/[.,]/.test(digits)) return true;
    const isLast = figures.findLast((other) => other.line === line)?.digits === digits;
    return Boolean(role) && isLast && digits.length <= 7 && !/^20[0-3]\d$/.test(digits);
  };

  return figures.filter(isMoney).flatMap((figure) =>
    readingsOf(figure, currency).map((digits) => {
      const decimal = toDecimal(digits, places);
      return { ...figure, decimal, value: Math.round(Number(decimal) * 1000) };
    }),
  );
}
