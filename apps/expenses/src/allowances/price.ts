import { format } from '@atrium/messages';
import { type Amount, Decimal, sum, toAmount } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import type { Db } from '../db.js';
import type { Allowance } from '../generated/prisma/client.js';
import { distanceIn, type Kind } from './allowance.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export interface Price {
  amount: string;
  quantity: string;
  unit: string;
  unitRate: string;
}

/** A drive, or the days of a trip from `spentOn` on. A drive with no unit is in the allowance's. */
interface Journey {
  kind: string;
  currency: string;
  spentOn: Date;
  quantity: Amount | null;
  unit?: string | null;
  distance?: Amount | null;
  distanceUnit?: string | null;
}

const RATE_DECIMALS = 6;

/** What mileage or a per diem comes to, or undefined if one of its days has no allowance. */
export function priceOf(claim: Journey, newestFirst: Allowance[]): Price | undefined {
  const { kind, currency } = claim;
  const inForce = (day: Date): Allowance | undefined =>
    newestFirst.find((each) => each.kind === kind && each.currency === currency && each.validFrom <= day);
  const first = inForce(claim.spentOn);
  if (!first || !claim.quantity) return undefined;
  const { unit, rate } = first;

  if (kind === 'mileage') {
    const given = (claim.distance ?? claim.quantity).toString();
    const quantity = distanceIn(unit, given, claim.distanceUnit ?? claim.unit ?? unit);
    const amount = toAmount(new Decimal(quantity).times(rate.toFixed()), currency);
    return { amount, quantity, unit, unitRate: rate.toFixed() };
  }
  // A new rate may begin during the trip, so each day is paid at its own.
  const length = Number(claim.quantity);
  const start = fromDateColumn(claim.spentOn);
  const total = sum(
    Array.from({ length }, (_, days) => (inForce(toDateColumn(start.add({ days }))) ?? first).rate),
  );
  const unitRate = total.dividedBy(length).toDecimalPlaces(RATE_DECIMALS).toFixed();
  return { amount: toAmount(total, currency), quantity: String(length), unit, unitRate };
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
