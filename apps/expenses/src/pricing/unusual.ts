import { staffedOffices } from '@atrium/directory';
import { defineMessages } from '@atrium/messages';
import { type Amount, Decimal } from '@atrium/money';
import type { Context } from '../db.js';

const messages = defineMessages({
  unusedCurrency: {
    en: 'No office pays in {currency}, so this applies to nobody.',
    zh: '没有办公室以 {currency} 为本位币，因此它不适用于任何人。',
    pl: 'Żadne biuro nie rozlicza się w {currency}, więc nikogo to nie dotyczy.',
  },
});

/** Whether one of two positive amounts is more than `factor` times the other. */
export function areFarApart(one: Amount, other: Amount, factor: number): boolean {
  const [a, b] = [new Decimal(one.toString()), new Decimal(other.toString())];
  return a.gt(b.times(factor)) || b.gt(a.times(factor));
}

export async function warnOfUnusedCurrency(context: Context, currency: string): Promise<void> {
  const offices = await staffedOffices(context.db);
  if (offices.length > 0 && !offices.some((office) => office.currency === currency))
    context.warn(messages.unusedCurrency({ currency }));
}
