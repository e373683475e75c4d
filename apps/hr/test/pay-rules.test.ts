import { Decimal, sum } from '@atrium/money';
import * as fc from 'fast-check';
import { extractText } from 'unpdf';
import { totalsOf } from '../src/attendance/attendance.js';
import { compareLines } from '../src/pay/pay-lines.js';
import { paydayIn } from '../src/pay/paydays.js';
import { readLines, writeLines } from '../src/pay/payroll/typed-lines.js';
import { payslipPdf } from '../src/pay/pdf/payslip-pdf.js';
import { day, NINE_TO_FIVE, placement } from './histories.js';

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

test.each([
  ['2026-02-01', 31, '2026-02-27'],
  ['2026-03-01', 10, '2026-03-10'],
  ['2026-12-01', 26, '2026-12-23'],
  ['2026-11-01', 1, '2026-10-30'],
])(
  'in the month of %s, day %d is paid on %s, also to someone who works only Mondays',
  async (month, due, paid) => {
    const mondays = placement('2020-01-01', {}, NINE_TO_FIVE.slice(0, 1));
    expect((await paydayIn(day(month), due, mondays)).toString()).toBe(paid);
  },
);

test.each([
  ['pl', 'Łucja Żółć-Gęślańska', 'Pasek płacowy'],
  ['zh', '欧阳喆堃', '实发工资'],
  ['en', 'Paweł 王小沪', 'Net pay'],
] as const)('a PDF in %s shows %s, and runs on to a second page', async (locale, name, words) => {
  const lines = Array.from({ length: 40 }, (_, index) => ({
    kind: 'earning' as const,
    label: `Dodatek ${index}`,
    amount: '1.00',
  }));
  const employee = { id: '', name, staffNumber: '00101' };
  const payslip = {
    id: '',
    employee,
    month: '2026-02',
    version: 1,
    paidOn: null,
    currency: 'PLN',
    gross: '40.00',
    net: '40.00',
    lines,
  };
  const pdf = await payslipPdf({ ...payslip, status: 'published' }, locale);
  const { text, totalPages } = await extractText(new Uint8Array(pdf), { mergePages: true });
  expect(totalPages).toBe(2);
  for (const part of [name, words, 'Dodatek 39']) expect(text).toContain(part);
});
