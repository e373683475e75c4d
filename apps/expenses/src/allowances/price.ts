import { Decimal, sum, toAmount } from '@atrium/money';
import { fromDateColumn, toDateColumn } from '@atrium/time';
import type { Allowance, Claim } from '../generated/prisma/client.js';
import { distanceIn } from './allowance.js';

export interface Price {
  amount: string;
  quantity: string;
  unit: string;
  unitRate: string;
}

const RATE_DECIMALS = 6;

/** What mileage or a per diem comes to, or undefined if one of its days has no allowance. */
export function priceOf(claim: Claim, newestFirst: Allowance[]): Price | undefined {
  const { kind, currency } = claim;
  const inForce = (day: Date): Allowance | undefined =>
    newestFirst.find((each) => each.kind === kind && each.currency === currency && each.validFrom <= day);
  const first = inForce(claim.spentOn);
  if (!first || !claim.quantity || !claim.unit) return undefined;
  const { unit, rate } = first;

  if (kind === 'mileage') {
    const given = (claim.distance ?? claim.quantity).toFixed();
    const quantity = distanceIn(unit, given, claim.distanceUnit ?? claim.unit);
    const amount = toAmount(new Decimal(quantity).times(rate.toFixed()), currency);
    return { amount, quantity, unit, unitRate: rate.toFixed() };
  }
  // A rate that was set after the claim may begin during the trip. Each day is then paid at its own.
  const length = claim.quantity.toNumber();
  const start = fromDateColumn(claim.spentOn);
  const total = sum(
    Array.from({ length }, (_, days) => (inForce(toDateColumn(start.add({ days }))) ?? first).rate),
  );
  const unitRate = total.dividedBy(length).toDecimalPlaces(RATE_DECIMALS).toFixed();
  return { amount: toAmount(total, currency), quantity: String(length), unit, unitRate };
}
