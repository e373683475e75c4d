import { Decimal, sum } from '@atrium/money';
import * as fc from 'fast-check';
import { compareLines, totalsOf } from './pay-lines.js';
import { readLines, writeLines } from './payroll/typed-lines.js';

const SEEDED = { seed: 20260310, numRuns: 60 };
const anyLines = fc.array(
  fc.record({
    kind: fc.constantFrom('earning' as const, 'deduction' as const),
    label: fc.constantFrom('Base', 'Bonus: Q1', 'Tax; state', '加班费', 'PPK 2%'),
    amount: fc
      .integer({ min: -99_999, max: 9_999_999 })
      .map((cents) => new Decimal(cents).div(100).toFixed(2)),
  }),
);

test("the lines' effects add up to the change in net pay", async () => {
  await fc.assert(
    fc.property(anyLines, anyLines, (earlier, later) => {
      const change = new Decimal(totalsOf(later, 'PLN').net).minus(totalsOf(earlier, 'PLN').net);
      expect(sum(compareLines(earlier, later, 'PLN').map(({ effect }) => effect)).equals(change)).toBe(true);
    }),
    SEEDED,
  );
});

test('lines written into the form read back the same', async () => {
  await fc.assert(
    fc.property(anyLines, (lines) => {
      expect(readLines('earning', writeLines('earning', lines))).toEqual(
        lines.filter(({ kind }) => kind === 'earning'),
      );
    }),
    SEEDED,
  );
});

test.each(['Base 9000', 'Base: 9,000', 'Base: 9 000', ': 5', 'Base: lots'])(
  '“%s” is not guessed at',
  (typed) => {
    expect(() => readLines('earning', typed)).toThrow('invalid_pay_lines');
  },
);
