import { type Amount, Decimal, toAmount } from './amounts.js';

/** As published: on `date`, one `base` cost `rate` of `quote`. */
export interface PublishedRate {
  base: string;
  quote: string;
  rate: Amount;
  date: string;
}

/** `from` of one currency buys `to` of another. It stays a fraction, because a rounded inverse loses cents. */
export interface Exchange {
  from: string;
  to: string;
  /** When its rate was published; for a cross rate, the older of the two. */
  date: string;
}

/** The newest exchange from `currency` into each currency that it is quoted with, either way round. */
function exchangesFrom(currency: string, rates: PublishedRate[]): Map<string, Exchange> {
  const found = new Map<string, Exchange>();
  for (const { base, quote, rate, date } of rates) {
    if (base !== currency && quote !== currency) continue;
    const isDirect = base === currency;
    const other = isDirect ? quote : base;
    const known = found.get(other)?.date ?? '';
    if (date < known || (date === known && !isDirect)) continue;
    const price = new Decimal(rate.toString()).toFixed();
    found.set(other, isDirect ? { from: '1', to: price, date } : { from: price, to: '1', date });
  }
  return found;
}

/**
 * The last exchange published on or before `date`: quoted for the pair, or crossed through a third currency
 * if that is newer.
 */
export function findExchange(
  rates: PublishedRate[],
  from: string,
  to: string,
  date: string,
): Exchange | undefined {
  const published = rates.filter((rate) => rate.date <= date);
  const outward = exchangesFrom(from, published);
  let best = outward.get(to);
  const inward = [...exchangesFrom(to, published)].toSorted(([a], [b]) => (a < b ? -1 : 1));
  for (const [via, second] of inward) {
    const first = outward.get(via);
    if (!first) continue;
    const older = first.date < second.date ? first.date : second.date;
    if (best && best.date >= older) continue;
    best = {
      from: new Decimal(first.from).times(second.to).toFixed(),
      to: new Decimal(first.to).times(second.from).toFixed(),
      date: older,
    };
  }
  return best;
}

/** Rounds once, to the minor units of the currency that is bought. */
export function convert(
  amount: Amount,
  { from, to }: Pick<Exchange, 'from' | 'to'>,
  currency: string,
): string {
  return toAmount(new Decimal(amount.toString()).times(to).dividedBy(from), currency);
}

/** What one unit buys, for showing to people. Never convert with it. */
export function unitRate(from: Amount, to: Amount): string {
  return new Decimal(to.toString()).dividedBy(from.toString()).toSignificantDigits(8).toFixed();
}
