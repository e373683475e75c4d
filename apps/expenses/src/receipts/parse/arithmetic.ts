import type { Amount } from './amounts.js';
import type { Role } from './labels.js';

export const TOTALS: (Role | undefined)[] = ['rounded', 'payable', 'total', 'due'];
/** A total's parts are printed just above it. */
const REACH = 12;

/** What a receipt's amounts say about one another. */
export class Arithmetic {
  constructor(readonly all: Amount[]) {}

  of(...roles: (Role | undefined)[]): Amount[] {
    return this.all.filter(({ role }) => roles.includes(role));
  }

  /** What was handed over less the change, for each way to pair the two. */
  get settled(): number[] {
    return this.of('change').flatMap((change) =>
      this.of('cash', 'paid')
        .filter(
          ({ line, value }) => Math.abs(line - change.line) <= 3 && change.value > 0 && value > change.value,
        )
        .map(({ value }) => value - change.value),
    );
  }

  /** Whether the taxes, tips, fees, discounts and rounding that are printed between the two lead from one to the other. */
  leadsTo(from: Amount, to: Amount): boolean {
    if (from.value === to.value || from.line >= to.line || to.line - from.line > REACH) return false;
    const steps = this.of('tax', 'tip', 'fee', 'discount', 'rounding')
      .filter(({ line }) => line > from.line && line < to.line)
      .slice(-6);
    let sums = [from.value];
    for (const { role, value } of steps) {
      const changes = role === 'rounding' ? [0, value, -value] : [0, role === 'discount' ? -value : value];
      sums = sums.flatMap((sum) => changes.map((change) => sum + change));
    }
    return sums.includes(to.value);
  }

  /** Whether it is a net amount and its tax, wherever those are printed: often in a table below the total. */
  isNetPlusTax({ value }: Amount): boolean {
    const taxes = this.of('tax');
    const isSum = (net: Amount, tax: Amount): boolean =>
      tax.value > 0 && tax.value < net.value * 0.3 && net.value + tax.value === value;
    return this.all.some((net, index) => {
      const next = this.all[index + 1];
      if (next?.line === net.line && (isSum(net, next) || isSum(next, net))) return true;
      const isNet = net.role === 'subtotal' || (next?.role === 'tax' && next.line === net.line + 1);
      return isNet && taxes.some((tax) => isSum(net, tax));
    });
  }

  /** Whether the last amounts of two or more lines above it add up to it. */
  isSumOfItems({ line, value }: Amount): boolean {
    const items = this.all
      .filter((each, index) => each.line < line && this.all[index + 1]?.line !== each.line)
      .filter(({ role }) => !TOTALS.includes(role) && role !== 'subtotal' && role !== 'tax');
    let sum = 0;
    return items.toReversed().some((item, index) => {
      sum += item.isNegative || item.role === 'discount' ? -item.value : item.value;
      return index > 0 && sum === value;
    });
  }
}
