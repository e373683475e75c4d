import { type Amount, Decimal, sum, toAmount } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import type { Allowance } from '../generated/prisma/client.js';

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

const KM_IN_A_MILE = '1.609344';

/** To two decimals, so that the distance shown times the rate is the amount paid. */
function distanceIn(unit: string, distance: string, givenUnit: string): string {
  const given = new Decimal(distance);
  if (unit === givenUnit) return given.toFixed();
  return (unit === 'km' ? given.times(KM_IN_A_MILE) : given.dividedBy(KM_IN_A_MILE))
    .toDecimalPlaces(2)
    .toFixed();
}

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
