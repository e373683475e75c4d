import type { Cell } from './cell.js';

export type DecimalMark = '.' | ',';

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** Signs that only one currency has. */
const SIGNS: Record<string, string> = {
  ZŁ: 'PLN',
  ZL: 'PLN',
  '€': 'EUR',
  元: 'CNY',
  RMB: 'CNY',
  US$: 'USD',
  KČ: 'CZK',
};
const UNIT =
  /^([A-Z]{0,2}\p{Sc}|DAYS?|D|DNI|DNIA|DZIEŃ|SEATS?|PEOPLE|PAX|OS|OSÓB|OSOBY|MIEJSCA?|天|人|座|个)$/u;
const PARTS = /^([^\d.,]*?)([\d.,](?:[\d.,' ’]*\d)?)(?:E([+-]?\d{1,2}))?(\D*)$/;
const LONGEST = 60;

export interface Amount {
  /** A plain decimal, such as `-1234.5`. */
  value: string;
  /** Where the cell names one. */
  currency?: string;
}

function plainDecimal(whole: string, fraction: string, exponent: number): string {
  const point = whole.length + exponent;
  const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0');
  const before = digits.slice(0, Math.max(0, point)).replace(/^0+/, '') || '0';
  const after = digits.slice(Math.max(0, point)).replace(/0+$/, '');
  return after ? `${before}.${after}` : before;
}

/** Reads `1 234,50 zł`, `($1,234.50)`, `1234.5-` and the like, if they can be read with that decimal mark. */
export function readAmount(cell: Cell, mark: DecimalMark): Amount | undefined {
  if (typeof cell === 'number') return readAmount(cell.toExponential(), '.');
  if (cell.length > LONGEST) return undefined;
  const text = cell.normalize('NFKC').toUpperCase().replaceAll(/[−–]/g, '-').trim();
  const [, before = '', digits = '', exponent = '0', after = ''] = PARTS.exec(text) ?? [];
  const [grouped = '', fraction = '', extra] = digits.split(mark);
  // Thousands come in threes, or in India's twos before the last three.
  const isWhole = /^(\d*|[1-9]\d{0,2}([.,' ’])(\d{3}\2)*\d{3}|[1-9]\d?(,\d\d)+,\d{3})$/.test(grouped);
  if (!/\d/.test(digits) || extra !== undefined || !isWhole || !/^\d*$/.test(fraction)) return undefined;

  const around = `${before} ${after}`;
  const signs = around.replaceAll(/[^-+()]/g, '');
  const words = around.split(/[-+().\s]+/).filter(Boolean);
  const currency = words.map((word) => SIGNS[word] ?? (CODES.has(word) ? word : undefined));
  if (
    !['', '+', '-', '()'].includes(signs) ||
    words.some((word, index) => !currency[index] && !UNIT.test(word))
  )
    return undefined;
  const size = plainDecimal(grouped.replaceAll(/\D/g, ''), fraction, Number(exponent));
  const isNegative = (signs === '-' || signs === '()') && size !== '0';
  return { value: isNegative ? `-${size}` : size, currency: currency.find(Boolean) };
}
