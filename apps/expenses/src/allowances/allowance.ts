import type { ChoiceDraft } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import type { Amount } from '@atrium/money';
import { toDateColumn } from '@atrium/time';
import type { Db } from '../db.js';
import type { Allowance } from '../generated/prisma/client.js';
import { type Price, priceOf } from '../pricing/allowance-price.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const KINDS = ['mileage', 'per_diem'] as const;
export type Kind = (typeof KINDS)[number];

export const DISTANCE_UNITS = ['km', 'mi'] as const;
const UNIT_WORDS = {
  km: 'km kms kilometre kilometres kilometer kilometers 公里 千米 kilometry kilometrów'.split(' '),
  mi: 'mi mile miles 英里 mil'.split(' '),
};
export const unitChoices: ChoiceDraft[] = DISTANCE_UNITS.map((value) => ({
  value,
  label: messages[value](),
  words: UNIT_WORDS[value],
}));
export const unitWords = Object.values(UNIT_WORDS).flat();

export function allowanceOn(db: Db, kind: Kind, currency: string, date: string): Promise<Allowance | null> {
  return db.allowance.findFirst({
    where: { kind, currency, validFrom: { lte: toDateColumn(date) } },
    orderBy: { validFrom: 'desc' },
  });
}

export function pays({ rate, unit }: { rate: Amount; unit: string }, currency: string): Message {
  return messages.pays({ rate: format.money(rate.toString(), currency), unit });
}

/** The price of a new claim. */
export async function requirePrice(
  db: Db,
  { date, ...journey }: { kind: Kind; currency: string; date: string; quantity: string; unit?: string },
): Promise<Price> {
  const { kind, currency } = journey;
  const allowances = await db.allowance.findMany({
    where: { kind, currency },
    orderBy: { validFrom: 'desc' },
  });
  const price = priceOf({ ...journey, spentOn: toDateColumn(date) }, allowances);
  if (price) return price;
  throw refuse.noAllowance({ kind: messages.kind({ kind }), currency, date: format.date(date) });
}
