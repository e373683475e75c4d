import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import type { Context } from '../db.js';
import { areFarApart, warnOfUnusedCurrency } from '../pricing/unusual.js';
import { allowanceOn, type Kind, pays } from './allowance.js';
import { messages } from './messages.js';

const USUAL_FACTOR = 1.5;
const USUAL_MONTHS = 6;

/** Call it before the allowance is stored. */
export async function warnOfUnusualAllowance(
  context: Context,
  given: { kind: Kind; currency: string; validFrom: string; unit: string; rate: string },
  replaced: { unit: string; rate: string } | null,
): Promise<void> {
  const { db, now } = context;
  const { kind, currency, validFrom } = given;
  await warnOfUnusedCurrency(context, currency);
  if (replaced) context.warn(messages.replaces({ pays: pays(replaced, currency) }));

  const dayBefore = Temporal.PlainDate.from(validFrom).subtract({ days: 1 }).toString();
  const usual = (await allowanceOn(db, kind, currency, dayBefore)) ?? replaced;
  if (usual && (usual.unit !== given.unit || areFarApart(usual.rate, given.rate, USUAL_FACTOR)))
    context.warn(messages.jump({ pays: pays(given, currency), usual: pays(usual, currency) }));

  const day = (months: number): string => now.toPlainDate().add({ months }).toString();
  if (usual && !replaced && (validFrom < day(-USUAL_MONTHS) || validFrom > day(USUAL_MONTHS)))
    context.warn(messages.farDate({ date: format.date(validFrom), months: USUAL_MONTHS }));
}
