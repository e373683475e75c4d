import { format } from '@atrium/messages';
import { isCurrency } from '@atrium/money';
import type { Temporal } from '@atrium/time';
import { refuse } from './refusals.js';

export function refuseUnknownCurrency(currency: string): void {
  if (!isCurrency(currency)) throw refuse.unknownCurrency({ currency });
}

export function refuseFuture(date: string, now: Temporal.ZonedDateTime): void {
  if (date > now.toPlainDate().toString()) throw refuse.inTheFuture({ date: format.date(date) });
}

export function refuseBackwardRange(from: string | undefined, to: string | undefined): void {
  if (from && to && from > to) throw refuse.endBeforeStart();
}
