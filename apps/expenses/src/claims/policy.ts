import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { convert, Decimal, type Exchange, fitsCurrency, isCurrency, minorUnits } from '@atrium/money';
import { type Temporal, toDateColumn } from '@atrium/time';
import { messages } from './messages.js';

/** In the office's currency. */
export const RECEIPT_THRESHOLD = '200';
export const OLDEST_DAYS = 90;

export interface Expense {
  amount: string;
  currency: string;
  date: string;
}

export interface Valuation {
  homeCurrency: string;
  homeAmount: string | null;
  needsReceipt: boolean | null;
  rateFrom?: string;
  rateTo?: string;
  rateDate?: Date;
}

export function refuseUnclaimable({ amount, currency, date }: Expense, today: Temporal.PlainDate): void {
  if (!isCurrency(currency)) {
    const reason = messages.unknownCurrency({ currency });
    throw new Refusal({ code: 'unknown_currency', reason, nextStep: messages.useIsoCode() });
  }
  if (!fitsCurrency(amount, currency)) {
    const reason = messages.tooManyDecimals({ amount, currency, digits: minorUnits(currency) });
    throw new Refusal({ code: 'too_many_decimals', reason, nextStep: messages.checkAmount() });
  }
  if (date > today.toString()) {
    const reason = messages.inTheFuture({ date: format.date(date) });
    throw new Refusal({ code: 'in_the_future', reason, nextStep: messages.claimAfterwards() });
  }
  const earliest = today.subtract({ days: OLDEST_DAYS }).toString();
  if (date < earliest) {
    const reason = messages.tooOld({ days: OLDEST_DAYS, date: format.date(earliest) });
    throw new Refusal({ code: 'too_old', reason, nextStep: messages.askFinance() });
  }
}

/** What an expense is worth to its office, and so whether it needs a receipt. */
export function valueOf({ amount, currency }: Expense, homeCurrency: string, exchange?: Exchange): Valuation {
  const worth = (homeAmount: string): Valuation => ({
    homeCurrency,
    homeAmount,
    needsReceipt: new Decimal(homeAmount).gte(RECEIPT_THRESHOLD),
  });
  if (currency === homeCurrency) return worth(amount);
  if (!exchange) return { homeCurrency, homeAmount: null, needsReceipt: null };
  const kept = { rateFrom: exchange.from, rateTo: exchange.to, rateDate: toDateColumn(exchange.date) };
  return { ...worth(convert(amount, exchange, homeCurrency)), ...kept };
}
