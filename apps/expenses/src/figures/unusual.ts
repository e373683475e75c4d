import { staffedOffices } from '@atrium/directory';
import { type Amount, Decimal } from '@atrium/money';
import type { Context } from '../db.js';
import { messages } from './messages.js';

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
