import { convert, type Exchange } from '@atrium/money';
import { toDateColumn } from '@atrium/time';

export interface Valuation {
  homeCurrency: string;
  homeAmount: string | null;
  rateFrom: string | null;
  rateTo: string | null;
  rateDate: Date | null;
}

/** What an expense is worth to its office, with the exchange that says so. */
export function valueOf(
  amount: string,
  currency: string,
  homeCurrency: string,
  exchange?: Exchange,
): Valuation {
  if (currency === homeCurrency || !exchange) {
    const homeAmount = currency === homeCurrency ? amount : null;
    return { homeCurrency, homeAmount, rateFrom: null, rateTo: null, rateDate: null };
  }
  return {
    homeCurrency,
    homeAmount: convert(amount, exchange, homeCurrency),
    rateFrom: exchange.from,
    rateTo: exchange.to,
    rateDate: toDateColumn(exchange.date),
  };
}
