import * as fc from 'fast-check';
import {
  convert,
  CURRENCIES,
  findExchange,
  fitsCurrency,
  isCurrency,
  minorUnits,
  sum,
  toAmount,
} from './index.js';

const SEEDED = { seed: 4217, numRuns: 300 };
const DAY = '2026-03-09';
const currency = fc.constantFrom(...CURRENCIES);
const units = fc.bigInt({ min: 1n, max: 10n ** 14n });

/** Whole numbers are the oracle: they share no code with the decimal library. */
function written(minor: bigint, decimals: number) {
  const digits = minor.toString().padStart(decimals + 1, '0');
  return decimals ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
}
const halfUp = (numerator: bigint, denominator: bigint) =>
  (2n * numerator + denominator) / (2n * denominator);
const rate = (base: string, quote: string, price: string, date = DAY) => ({ base, quote, rate: price, date });

function exchanged(amount: string, from: string, to: string, rates: ReturnType<typeof rate>[]) {
  const exchange = findExchange(rates, from, to, DAY);
  return exchange && convert(amount, exchange, to);
}

describe('amounts', () => {
  test('follow ISO 4217', () => {
    expect(['EUR', 'JPY', 'JOD', 'IQD'].map(minorUnits)).toEqual([2, 0, 3, 3]);
    expect(['XOF', 'XXX', 'XAU', 'ABC', 'eur'].filter(isCurrency)).toEqual(['XOF']);
    expect(fitsCurrency('1500.50', 'JPY')).toBe(false);
    expect(fitsCurrency('1500.00', 'JPY')).toBe(true);
  });

  test('keep every minor unit, and take nothing finer', async () => {
    await fc.assert(
      fc.property(units, currency, (minor, code) => {
        const amount = written(minor, minorUnits(code));
        expect(toAmount(amount, code)).toBe(amount);
        expect(fitsCurrency(amount, code)).toBe(true);
        expect(fitsCurrency(written(minor * 10n + 1n, minorUnits(code) + 1), code)).toBe(false);
      }),
      SEEDED,
    );
  });

  test('add up exactly', async () => {
    await fc.assert(
      fc.property(fc.array(units), (all) => {
        const total = all.reduce((a, b) => a + b, 0n);
        expect(toAmount(sum(all.map((minor) => written(minor, 2))), 'EUR')).toBe(written(total, 2));
      }),
      SEEDED,
    );
  });
});

describe('exchange', () => {
  test('an inverse rate is not rounded', () => {
    expect(exchanged('1000000', 'IQD', 'USD', [rate('USD', 'IQD', '1310')])).toBe('763.36');
  });

  test('a mixed total is the sum of the converted amounts', () => {
    const yen = exchanged('50000', 'JPY', 'EUR', [rate('EUR', 'JPY', '160')]) ?? '';
    expect(toAmount(sum(['100', yen]), 'EUR')).toBe('412.50');
  });

  test('half a minor unit rounds up', () => {
    expect(exchanged('1.00', 'EUR', 'USD', [rate('EUR', 'USD', '1.005')])).toBe('1.01');
  });

  test('a cross rate is used only where it is newer than the quoted one, and is as old as its older half', () => {
    const crossed = [rate('EUR', 'USD', '1.25', '2026-03-05'), rate('EUR', 'PLN', '5', '2026-03-06')];
    expect(findExchange(crossed, 'USD', 'PLN', DAY)?.date).toBe('2026-03-05');
    expect(exchanged('1', 'USD', 'PLN', [...crossed, rate('USD', 'PLN', '3', '2026-03-04')])).toBe('4.00');
    expect(exchanged('1', 'USD', 'PLN', [...crossed, rate('USD', 'PLN', '3', '2026-03-05')])).toBe('3.00');
    expect(exchanged('1', 'GBP', 'PLN', crossed)).toBeUndefined();
  });

  test('direct, inverse and cross conversions equal exact fractions rounded once', async () => {
    const price = fc.bigInt({ min: 1n, max: 10n ** 11n });
    const three = fc.uniqueArray(currency, { minLength: 3, maxLength: 3 });
    await fc.assert(
      fc.property(units, price, price, three, (minor, p, q, [a = '', b = '', base = '']) => {
        const rates = [rate(base, a, written(p, 6)), rate(base, b, written(q, 6))];
        const scale = (code: string) => 10n ** BigInt(minorUnits(code));
        for (const [from, to, paid, bought] of [
          [base, a, 10n ** 6n, p],
          [a, base, p, 10n ** 6n],
          [a, b, p, q],
        ] as const) {
          const exact = halfUp(minor * bought * scale(to), paid * scale(from));
          expect(exchanged(written(minor, minorUnits(from)), from, to, rates)).toBe(
            written(exact, minorUnits(to)),
          );
        }
      }),
      SEEDED,
    );
  });

  test('the rate is the last one on or before the day, in any order of publication', async () => {
    const dateOf = (day: number) => `2026-03-${day}`;
    const day = fc.integer({ min: 10, max: 31 });
    await fc.assert(
      fc.property(fc.uniqueArray(day), day, (days, spent) => {
        const rates = days.map((each) => rate('EUR', 'USD', String(each), dateOf(each)));
        const last = Math.max(0, ...days.filter((each) => each <= spent));
        const expected = last ? { from: '1', to: String(last), date: dateOf(last) } : undefined;
        expect(findExchange(rates, 'EUR', 'USD', dateOf(spent))).toEqual(expected);
      }),
      SEEDED,
    );
  });
});
