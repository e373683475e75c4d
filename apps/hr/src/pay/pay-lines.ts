import { Decimal, sum, toAmount } from '@atrium/money';
import type { Figures } from './payslip-card.js';

type Line = Figures['lines'][number];

export interface LineChange extends Omit<Line, 'amount'> {
  /** Null where the payslip has no such line. */
  before: string | null;
  after: string | null;
  /** The effects of all lines add up to the change in net pay. */
  effect: string;
}

const keyOf = ({ kind, label }: Line): string => `${kind} ${label.toLowerCase()}`;
const added = (lines: Line[]): Decimal => sum(lines.map(({ amount }) => amount));

/** One line for each item, in the order in which they first appear. */
export function mergeLines(lines: Line[], currency: string): Line[] {
  return [...Map.groupBy(lines, keyOf).values()].flatMap((same) =>
    same.slice(0, 1).map((line) => ({ ...line, amount: toAmount(added(same), currency) })),
  );
}

export function totalsOf(lines: Line[], currency: string): Pick<Figures, 'gross' | 'net'> {
  const gross = added(lines.filter(({ kind }) => kind === 'earning'));
  const net = gross.minus(added(lines.filter(({ kind }) => kind === 'deduction')));
  return { gross: toAmount(gross, currency), net: toAmount(net, currency) };
}

/** Every item of either payslip, earnings first. */
export function compareLines(earlier: Line[], later: Line[], currency: string): LineChange[] {
  const amountIn = (lines: Line[], item: Line): string | null =>
    mergeLines(lines, currency).find((line) => keyOf(line) === keyOf(item))?.amount ?? null;
  return mergeLines([...later, ...earlier], currency)
    .toSorted((a, b) => Number(a.kind === 'deduction') - Number(b.kind === 'deduction'))
    .map((item) => {
      const [before, after] = [amountIn(earlier, item), amountIn(later, item)];
      const [gain, loss] = item.kind === 'earning' ? [after, before] : [before, after];
      const effect = toAmount(new Decimal(gain ?? 0).minus(loss ?? 0), currency);
      return { kind: item.kind, label: item.label, before, after, effect };
    });
}
