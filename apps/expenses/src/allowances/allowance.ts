import type { ChoiceDraft } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { type Amount, Decimal } from '@atrium/money';
import { toDateColumn } from '@atrium/time';
import type { Db } from '../db.js';
import type { Allowance } from '../generated/prisma/client.js';
import { messages } from './messages.js';

export const KINDS = ['mileage', 'per_diem'] as const;
export type Kind = (typeof KINDS)[number];

export const DISTANCE_UNITS = ['km', 'mi'] as const;
const UNIT_WORDS = {
  km: [
    'km',
    'kms',
    'kilometre',
    'kilometres',
    'kilometer',
    'kilometers',
    '公里',
    '千米',
    'kilometry',
    'kilometrów',
  ],
  mi: ['mi', 'mile', 'miles', '英里', 'mil'],
};
export const unitChoices: ChoiceDraft[] = DISTANCE_UNITS.map((value) => ({
  value,
  label: messages[value](),
  words: UNIT_WORDS[value],
}));
export const unitWords = Object.values(UNIT_WORDS).flat();

const KM_IN_A_MILE = '1.609344';

/** To two decimals, so that the distance shown times the rate is the amount paid. */
export function distanceIn(unit: string, distance: string, givenUnit: string): string {
  const given = new Decimal(distance);
  if (unit === givenUnit) return given.toFixed();
  return (unit === 'km' ? given.times(KM_IN_A_MILE) : given.dividedBy(KM_IN_A_MILE))
    .toDecimalPlaces(2)
    .toFixed();
}

export function allowanceOn(db: Db, kind: Kind, currency: string, date: string): Promise<Allowance | null> {
  return db.allowance.findFirst({
    where: { kind, currency, validFrom: { lte: toDateColumn(date) } },
    orderBy: { validFrom: 'desc' },
  });
}

export function pays({ rate, unit }: { rate: Amount; unit: string }, currency: string): Message {
  return messages.pays({ rate: format.money(rate.toString(), currency), unit });
}
