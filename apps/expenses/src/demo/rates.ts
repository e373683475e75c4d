import { Random } from '@atrium/demo-company';
import { Decimal } from '@atrium/money';
import { DAY_MS, eachDay, type Temporal } from '@atrium/time';
import type { Rate } from '../rates/store-rates.js';

/** Made-up prices of a euro, around which the demo's rates drift. */
const LEVELS = {
  PLN: 4.3,
  USD: 1.1,
  CNY: 7.9,
  GBP: 0.85,
  CHF: 0.95,
  JPY: 160,
  CZK: 25,
  SEK: 11.2,
  NOK: 11.6,
  DKK: 7.46,
  HUF: 400,
  CAD: 1.5,
  AUD: 1.7,
  HKD: 8.6,
  SGD: 1.45,
  INR: 95,
  KRW: 1500,
};
const FRIDAY = 5;

/** A year of rates up to the start. */
export function demoRates(start: Temporal.Instant): Rate[] {
  const today = start.toZonedDateTimeISO('UTC').toPlainDate();
  return demoRatesBetween(today.subtract({ years: 1, weeks: 1 }), today);
}

/** One rate for each weekday and currency. */
export function demoRatesBetween(first: Temporal.PlainDate, last: Temporal.PlainDate): Rate[] {
  const dates = eachDay(first, last)
    .filter(({ dayOfWeek }) => dayOfWeek <= FRIDAY)
    .map(String);
  return Object.entries(LEVELS).flatMap(([quote, level]) => {
    const phase = new Random(`rates/${quote}`).between(0, 1000);
    return dates.map((date) => {
      const day = Date.parse(date) / DAY_MS + phase;
      const drift = 0.02 * Math.sin(day / 47) + 0.004 * Math.sin(day / 3);
      return {
        base: 'EUR',
        quote,
        date,
        rate: new Decimal(level * (1 + drift)).toSignificantDigits(5).toFixed(),
      };
    });
  });
}
