import type { Prisma } from '../generated/prisma/client.js';
import { ANY, DEFAULT_LIMITS, type Rule } from '../pricing/limits.js';

const OFFICES = [
  {
    currency: 'PLN',
    financeFrom: '2500',
    meals: '4000',
    lodging: '8000',
    unit: 'km',
    mileage: '1.15',
    perDiem: '45',
  },
  {
    currency: 'CNY',
    financeFrom: '5000',
    meals: '7000',
    lodging: '14000',
    unit: 'km',
    mileage: '1.5',
    perDiem: '100',
  },
  {
    currency: 'USD',
    financeFrom: '1000',
    meals: '1000',
    lodging: '2000',
    unit: 'mi',
    mileage: '0.7',
    perDiem: '68',
  },
];
const UNSET = { cap: null, receiptFrom: null, financeFrom: null, oldestDays: null };

export const DEMO_RULES = [
  { ...DEFAULT_LIMITS, category: ANY, currency: ANY },
  ...OFFICES.flatMap(({ currency, financeFrom, meals, lodging }) => [
    { ...UNSET, category: ANY, currency, financeFrom },
    { ...UNSET, category: 'meals', currency, cap: meals },
    { ...UNSET, category: 'lodging', currency, cap: lodging },
  ]),
] satisfies Rule[];

export function demoAllowances(validFrom: Date): Prisma.AllowanceCreateManyInput[] {
  return OFFICES.flatMap(({ currency, unit, mileage, perDiem }) => [
    { kind: 'mileage', currency, validFrom, unit, rate: mileage },
    { kind: 'per_diem', currency, validFrom, unit: 'day', rate: perDiem },
  ]);
}
