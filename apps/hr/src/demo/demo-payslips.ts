import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import { Decimal, sum, toAmount } from '@atrium/money';
import type { PayLineKind } from '../generated/prisma/enums.js';
import type { PayItem } from '../pay/pay-items.js';
import type { Site } from './sites.js';

export interface DemoPayslip {
  id: string;
  month: string;
  paidOn: string;
  publishedAt: number;
  gross: string;
  net: string;
  lines: { kind: PayLineKind; code: PayItem; amount: string }[];
}

interface PayScale {
  salary: number;
  meals: number;
  deductions: [item: PayItem, shareOfGross: string][];
}

/** Flat, made-up rates: no country's tax law. */
const SCALES: Record<string, PayScale> = {
  PLN: {
    salary: 11_000,
    meals: 300,
    deductions: [
      ['social', '0.1371'],
      ['health', '0.0777'],
      ['tax', '0.079'],
    ],
  },
  CNY: {
    salary: 19_000,
    meals: 600,
    deductions: [
      ['social', '0.105'],
      ['housing', '0.07'],
      ['tax', '0.061'],
    ],
  },
  USD: {
    salary: 7_500,
    meals: 150,
    deductions: [
      ['social', '0.0765'],
      ['pension', '0.04'],
      ['tax', '0.187'],
    ],
  },
};
const YEARLY_RAISE = '1.04';

/** One for each month whose last working day has begun by the clock's start. */
export function demoPayslips(person: DemoPerson, site: Site, manages: boolean): DemoPayslip[] {
  const { currency } = site.office;
  const scale = SCALES[currency];
  if (!scale) throw new Error(`The demo has no pay scale in ${currency}`);
  const random = new Random(`pay/${person.staffNumber}`);
  const rank = person.managerId === null ? 3 : manages ? 1.6 : 1;
  const salary = new Decimal(scale.salary).times(rank).times(random.between(80, 130)).div(100).toNearest(50);

  return [...Map.groupBy(site.days, ({ date }) => date.slice(0, 7))].flatMap(([month, days]) => {
    const payday = days.at(-1);
    const employedDays = days.filter(({ date }) => date >= person.firstDay).length;
    if (!payday || payday.start > site.now || employedDays === 0) return [];

    const base = payday.year === site.today.year ? salary.times(YEARLY_RAISE) : salary;
    const earned: [PayItem, Decimal][] = [
      ['base', base],
      ['meals', new Decimal(scale.meals)],
    ];
    const endsQuarter = Number(month.slice(5)) % 3 === 0;
    if (endsQuarter && random.chance(0.7))
      earned.push(['bonus', base.times(random.between(5, 25)).div(100).toNearest(10)]);

    const earnings = earned.map(([code, full]) => ({
      kind: 'earning' as const,
      code,
      amount: toAmount(full.times(employedDays).div(days.length), currency),
    }));
    const gross = sum(earnings.map(({ amount }) => amount));
    const deductions = scale.deductions.map(([code, share]) => ({
      kind: 'deduction' as const,
      code,
      amount: toAmount(gross.times(share), currency),
    }));
    return {
      id: stableId(`payslip/${person.staffNumber}/${month}`),
      month,
      paidOn: payday.date,
      publishedAt: payday.start,
      gross: toAmount(gross, currency),
      net: toAmount(gross.minus(sum(deductions.map(({ amount }) => amount))), currency),
      lines: [...earnings, ...deductions],
    };
  });
}
