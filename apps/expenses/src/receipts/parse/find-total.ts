import type { Amount } from './amounts.js';
import { Arithmetic, TOTALS } from './arithmetic.js';
import type { Role } from './labels.js';

/** What bears a total out beside its label: the receipt's own sums, or the same amount on another line. */
export type Support = 'arithmetic' | 'repetition' | 'none';

export interface Total {
  amount: Amount;
  support: Support;
}

/** Other roles are never the total. An amount with no label needs the arithmetic behind it. */
const LABEL_SCORES = new Map<Role | undefined, number>([
  ['rounded', 6],
  ['payable', 5],
  ['total', 4],
  ['due', 4],
  ['paid', 3],
  ['amount', 2],
  ['cash', 0],
  ['subtotal', 0],
  [undefined, 0],
]);
const LEAST_SCORE = 3;
/** Over the next candidate. */
const LEAST_LEAD = 1.5;
/** Tills round to five or ten cents. */
const ROUNDING = 50;

function labelScore({ role, isBelowLabel }: Amount): number {
  return (LABEL_SCORES.get(role) ?? 0) * (isBelowLabel ? 0.75 : 1);
}

/** The amounts that the receipt goes on from, or takes back. */
function isSuperseded(amount: Amount, sums: Arithmetic): boolean {
  const { role, value, line } = amount;
  const totals = sums.of(...TOTALS);
  const isTendered = (role === 'cash' || role === 'paid') && sums.settled.length > 0;
  // What is left after a deposit is not what the purchase cost.
  const isRest = sums
    .of('paid', 'cash')
    .some(
      (paid) =>
        paid.value > 0 &&
        paid.line < line &&
        totals.some((all) => all.line < paid.line && all.value === paid.value + value),
    );
  // In a row of net, tax and gross, only the largest can be the total.
  const isPartOfRow = sums
    .of(role)
    .some((other) => other.line === line && other.value > value && other.digits !== amount.digits);
  // In the table of taxes, "Total" is followed by the net amount and its tax.
  const isNet = sums
    .of(role)
    .some(
      (tax, index, all) =>
        all[index - 1] === amount && tax.line === line && tax.value > 0 && tax.value < 0.3 * value,
    );
  return isTendered || isRest || isPartOfRow || isNet;
}

function weigh(printed: [Amount, ...Amount[]], sums: Arithmetic): Total & { score: number } {
  const [amount] = printed;
  const { value } = amount;
  const totals = sums.of(...TOTALS).filter(({ isBelowLabel }) => !isBelowLabel);
  const starts = sums.of('subtotal', 'amount', ...TOTALS);
  const isSettled = sums.settled.includes(value);
  const isReached = printed.some((to) => starts.some((from) => sums.leadsTo(from, to)));
  const isSum = isReached || sums.isNetPlusTax(amount);
  const isItems = printed.some((each) => each.role && sums.isSumOfItems(each));
  const lines = new Set(printed.map(({ line }) => line));
  const isRepeated = new Set(printed.filter(({ role }) => role).map(({ line }) => line)).size > 1;

  const last = printed
    .filter(({ role }) => role !== 'paid' && role !== 'cash')
    .toSorted((a, b) => a.line - b.line);
  const goesOn = sums
    .of('paid', 'cash', undefined, ...TOTALS)
    .some(
      (to) =>
        last.some((from) => from.role && sums.leadsTo(from, to)) &&
        !last.some(({ line, role }) => line > to.line && (role === 'payable' || role === 'rounded')),
    );
  const isUnsettled =
    sums.settled.length > 0 && sums.settled.every((each) => Math.abs(each - value) > ROUNDING);
  const rivals = totals.length > 0 ? totals : sums.all;
  const isLargest =
    (totals.length > 0 || labelScore(amount) > 0 || isSum) &&
    rivals.every((other) => other.value <= value + ROUNDING);
  const isBeforeRounding =
    value % ROUNDING !== 0 &&
    sums.of('rounding').length > 0 &&
    sums.all.some(
      (to) =>
        to.line > amount.line &&
        to.value % ROUNDING === 0 &&
        Math.abs(to.value - value) < ROUNDING &&
        !lines.has(to.line),
    );
  const isSection = sums
    .of('payable', 'rounded')
    .some(
      (later) => later.line > Math.max(...lines) && !later.isBelowLabel && later.value > value + ROUNDING,
    );
  const hasDiscount = sums.of('discount').some((each) => each.value > 0);
  const isBelowParts =
    !hasDiscount && sums.of('subtotal').some((part) => !part.isBelowLabel && part.value > value + ROUNDING);

  const evidence: [holds: boolean, points: number][] = [
    [isSettled, 4],
    [isSum, 3],
    [isItems, 1],
    [isRepeated, 1.5],
    [isLargest, 1.5],
    [goesOn && !isSettled, -6],
    [isBeforeRounding && !isSettled, -6],
    [isSection && !isSettled, -4],
    [isUnsettled, -2],
    [amount.isBelowLabel && sums.all.some((later) => later.line > amount.line && later.value > value), -2],
    [isBelowParts && !isSum, -3],
  ];
  return {
    amount,
    support:
      isSettled || isSum || isItems ? 'arithmetic' : lines.size > 1 && !isUnsettled ? 'repetition' : 'none',
    score: evidence.reduce((sum, [holds, points]) => sum + (holds ? points : 0), labelScore(amount)),
  };
}

/** Each amount is scored by its label and by what bears it out. Without a clear winner there is no total. */
export function findTotal(amounts: Amount[]): Total | undefined {
  const sums = new Arithmetic(amounts);
  const possible = amounts
    .filter((each) => each.value > 0 && LABEL_SCORES.has(each.role) && !isSuperseded(each, sums))
    .toSorted((a, b) => labelScore(b) - labelScore(a));
  const [best, ...others] = [...Map.groupBy(possible, ({ value }) => value).values()]
    .flatMap(([first, ...rest]) => (first ? weigh([first, ...rest], sums) : []))
    .toSorted((a, b) => b.score - a.score);
  if (!best || best.score < LEAST_SCORE) return undefined;
  // A negative total is money paid back.
  if (best.amount.isNegative && best.amount.role !== 'paid') return undefined;

  const close = others.filter(({ score }) => best.score - score < LEAST_LEAD);
  if (close.some(({ amount }) => Math.abs(amount.value - best.amount.value) > ROUNDING)) return undefined;
  // Of a total before and after rounding, the round one was paid.
  const paid = [best, ...close].filter(({ amount }) => close.length === 0 || amount.value % ROUNDING === 0);
  return paid.length === 1 ? paid[0] : undefined;
}
