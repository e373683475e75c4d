import * as fc from 'fast-check';
import { day, history, NINE_TO_FIVE, placement } from '../../../test/histories.js';
import { balanceOf, overdraft } from './balance.js';
import { type Allowance, grantsIn } from './earning.js';
import { type Account, entriesDue, type Entry, type SpentDay, total } from './ledger.js';

const SEEDED = { seed: 20260310, numRuns: 40 };

const terms = (given: Partial<Allowance> = {}): Allowance => ({
  officeId: null,
  fromYear: 1900,
  yearlyDays: 26,
  accrual: 'yearly',
  carryOverDays: 5,
  carryOverMonths: 12,
  ...given,
});

/** Its records begin in 2025. */
const account = (given: Partial<Allowance> = {}, spent: SpentDay[] = [], entries: Entry[] = []): Account => ({
  history: history(),
  allowances: [terms(given)],
  entries,
  spent,
});

const leave = (from: string, count: number, status: SpentDay['status'] = 'approved'): SpentDay[] =>
  Array.from({ length: count }, (_, days) => ({
    requestId: from,
    date: day(from).add({ days }).toString(),
    days: 1,
    status,
  }));

const settled = (before: Account, today: string): Account => ({
  ...before,
  entries: [...before.entries, ...entriesDue(before, today)],
});

test('6 carried over and 2 earned at the end of each month are 6 on 2 January and 8 on 1 February', () => {
  const monthly = account({ yearlyDays: 24, accrual: 'monthly', carryOverDays: 6 });
  const availableOn = (today: string) => balanceOf(monthly, 2026, today).available;
  expect(['2026-01-02', '2026-01-30', '2026-02-01', '2026-12-31'].map(availableOn)).toEqual([6, 6, 8, 30]);
});

test('leave may rest on what will be earned by its date, and on no more', () => {
  const monthly = { yearlyDays: 24, accrual: 'monthly', carryOverDays: 0 } as const;
  const asks = (spent: SpentDay[]) => overdraft(account(monthly), account(monthly, spent), '2026-02-10');
  expect(asks(leave('2026-07-06', 12))).toBeUndefined();
  expect(asks(leave('2026-07-06', 13))).toEqual({ year: 2026, days: 1 });
  expect(balanceOf(account(monthly, leave('2026-07-06', 11)), 2026, '2026-02-10').available).toBe(1);
});

test('carried days are spent first, and the rest expire when their months are up', () => {
  const short = account({ carryOverMonths: 3 }, leave('2026-02-02', 2));
  expect(balanceOf(short, 2026, '2026-03-31')).toMatchObject({
    available: 29,
    expiring: { days: 3, on: '2026-04-01' },
  });
  expect(balanceOf(short, 2026, '2026-04-01')).toMatchObject({ available: 26, expiring: null });
  const summer = { ...short, spent: [...short.spent, ...leave('2026-07-01', 27)] };
  expect(overdraft(short, summer, '2026-03-10')).toEqual({ year: 2026, days: 1 });
});

test("last year's leave cannot be had once the days carried over from it are spent", () => {
  const before = account({}, [...leave('2025-06-01', 21), ...leave('2026-06-01', 30)]);
  const after = { ...before, spent: [...before.spent, ...leave('2025-12-29', 2)] };
  expect(overdraft(before, after, '2026-01-05')).toEqual({ year: 2026, days: 1 });
});

test("a leaver's last year is left as it was", () => {
  const employments = [{ firstDay: day('2020-01-01'), lastDay: day('2025-06-30') }];
  const leaver = { ...account(), history: { ...history(), employments } };
  expect([2025, 2026].map((year) => balanceOf(leaver, year, '2026-03-10').available)).toEqual([13, 0]);
});

test.each([
  ['2020-01-01', null, 5, 26],
  ['2026-06-16', null, 5, 15.5],
  ['2020-01-01', '2026-03-31', 5, 6.5],
  ['2027-01-01', null, 5, 0],
  ['2020-01-01', null, 3, 16],
])('employed from %s to %s, %d days a week, earns %d of 26 days in 2026', (first, last, week, days) => {
  const person = {
    employments: [{ firstDay: day(first), lastDay: last ? day(last) : null }],
    placements: [placement(first, {}, NINE_TO_FIVE.slice(0, week))],
  };
  expect(total(grantsIn(person, [terms()], 2026))).toBe(days);
});

test("an office's allowance comes before the company's, and a later one leaves earlier years alone", () => {
  const allowances = [
    terms({ yearlyDays: 20 }),
    terms({ officeId: 'warsaw', fromYear: 2026, yearlyDays: 26 }),
  ];
  expect([2025, 2026].map((year) => total(grantsIn(history(), allowances, year)))).toEqual([20, 26]);
});

describe('for any policy and any leave', () => {
  const anyDay = fc.nat(729).map((days) => day('2025-01-01').add({ days }).toString());
  const anyTerms = fc.record({
    yearlyDays: fc.nat(4000).map((hundredths) => hundredths / 100),
    accrual: fc.constantFrom('yearly' as const, 'monthly' as const),
    carryOverDays: fc.nat(10),
    carryOverMonths: fc.integer({ min: 1, max: 12 }),
  });
  const anyLeave = fc.array(fc.tuple(anyDay, fc.integer({ min: 1, max: 12 })), { maxLength: 8 });

  test('a whole year earns its allowance exactly', async () => {
    await fc.assert(
      fc.property(anyTerms, (given) => {
        expect(total(grantsIn(history(), [terms(given)], 2026))).toBe(given.yearlyDays);
      }),
      SEEDED,
    );
  });

  test('settling often or once gives the same ledger, whose rows add up to the balance', async () => {
    await fc.assert(
      fc.property(anyTerms, anyLeave, fc.array(anyDay, { maxLength: 4 }), (given, requests, runs) => {
        const spent = requests.flatMap(([from, count]) => leave(from, count));
        // The earlier runs know nothing of the leave, so the last one has to correct them.
        const early = runs.toSorted().reduce(settled, account(given));
        const last = settled({ ...early, spent }, '2027-12-31');
        expect(entriesDue(last, '2027-12-31')).toEqual([]);
        const leftIn = (year: string) =>
          total(
            last.entries.filter(({ effectiveOn }) => effectiveOn.startsWith(year)),
            spent.filter(({ date }) => date.startsWith(year)),
          );
        const { available } = balanceOf(account(given, spent), 2027, '2027-12-31');
        expect(['2025', '2026', '2027'].map(leftIn)).toEqual([0, 0, available]);
      }),
      SEEDED,
    );
  });

  test('leave that was let through never leaves a balance below zero, then or later', async () => {
    await fc.assert(
      fc.property(anyTerms, anyLeave, anyDay, anyDay, (given, requests, one, other) => {
        const [today, later] = [one, other].toSorted();
        let held = account(given);
        for (const [from, count] of requests) {
          const next = { ...held, spent: [...held.spent, ...leave(from, count, 'pending')] };
          if (from < '2026-12-01' && !overdraft(held, next, today)) held = next;
        }
        const balances = [today, later].flatMap((on) =>
          [2025, 2026].map((year) => balanceOf(held, year, on)),
        );
        expect(balances.filter(({ available }) => available < 0)).toEqual([]);
      }),
      SEEDED,
    );
  });
});
