import { Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fitsCurrency, isCurrency, minorUnits } from '@atrium/money';
import type { Temporal } from '@atrium/time';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export function refuseUnknownCurrency(currency: string): void {
  if (isCurrency(currency)) return;
  const reason = messages.unknownCurrency({ currency });
  throw new Refusal({ code: 'unknown_currency', reason, nextStep: messages.useIsoCode() });
}

export function refuseImpossibleAmount(amount: string, currency: string): void {
  refuseUnknownCurrency(currency);
  if (fitsCurrency(amount, currency)) return;
  const reason = messages.tooManyDecimals({ amount, currency, digits: minorUnits(currency) });
  throw new Refusal({ code: 'too_many_decimals', reason, nextStep: messages.checkAmount() });
}

export function refuseFuture(date: string, now: Temporal.ZonedDateTime): void {
  if (date <= now.toPlainDate().toString()) return;
  const reason = messages.inTheFuture({ date: format.date(date) });
  throw new Refusal({ code: 'in_the_future', reason, nextStep: messages.claimAfterwards() });
}

export function refuseBackwardRange(from: string | undefined, to: string | undefined): void {
  if (!from || !to || from <= to) return;
  throw refuse.endBeforeStart();
}
