import { LOCALES, MEGABYTE } from '@atrium/contracts';
import { defineImport, field, type RowOf, type RunOf } from '@atrium/mcp-kit';
import { sum } from '@atrium/money';
import { type Amount, column, Invalid, keywords } from '@atrium/tabular';
import { z } from 'zod';
import { messages as common } from '../../common/messages.js';
import { PERSON_KEYS, personColumns } from '../../people/staff.js';
import type { PayLine, PayslipEntry } from '../payroll/check-payslip.js';
import { inferItems, type Role, roleOf } from './item-roles.js';
import { messages } from './messages.js';

const plays =
  (role: Role) =>
  (header: string): boolean =>
    roleOf(header) === role;

export const payrollFile = defineImport({
  kind: 'payroll',
  title: messages.payroll(),
  description: messages.files(),
  permission: ['hr'],
  pages: ['hr_list_payroll_runs', 'hr_review_payroll'],
  limits: { bytes: 64 * MEGABYTE, rows: 1_000_000 },
  options: z.object({ month: field.month(messages.month(), 'Where the file names none').optional() }),
  exportOptions: z.object({ month: field.month(messages.month(), 'By default the latest').optional() }),
  columns: {
    ...personColumns,
    month: column.month(messages.month(), {
      names: [
        'Pay month',
        'Payroll month',
        'Pay period',
        'Period',
        '工资月份',
        '薪资月份',
        '所属月份',
        '年月',
        '所属期',
        'Okres',
        'Za miesiąc',
      ],
    }),
    currency: column.code(common.currency(), { names: ['币种'] }),
    paidOn: column.date(messages.paidOn(), {
      names: ['Pay date', 'Payment date', 'Payday', '发放日期', '发薪日'],
    }),
    gross: column.amount(messages.gross(), {
      names: ['Gross', 'Brutto', '应发合计'],
      matches: plays('gross'),
    }),
    net: column.amount(messages.net(), { names: ['Net', '实发合计', 'Netto'], matches: plays('net') }),
    earning: column.amount(messages.earning(), { many: true, matches: plays('earning') }),
    deduction: column.amount(messages.deduction(), { many: true, matches: plays('deduction') }),
    item: column.text(messages.item(), {
      names: [
        'Item',
        'Component',
        'Pay component',
        'Pay element',
        'Element',
        'Line',
        'Label',
        'Description',
        '项目',
        '工资项目',
        '工资项',
        '项目名称',
        'Nazwa składnika',
        'Składnik płacowy',
        'Pozycja',
        'Opis',
      ],
    }),
    kind: column.text(messages.kind(), {
      names: ['Type', 'Item type', 'Category', '类别', '项目类型', 'Typ'],
    }),
    amount: column.amount(messages.amount(), { names: ['Value', '数额', 'Wartość'] }),
  },
  needs: [PERSON_KEYS, ['earning', 'gross', 'net', 'amount']],
  infer: inferItems,
});

export type PayrollRun = RunOf<typeof payrollFile>;
export type PayrollRow = RowOf<typeof payrollFile>;

/** In a file with a row for each item, a description alone is only a remark. */
export const hasRowPerItem = (run: PayrollRun): boolean =>
  run.has('item') && (run.has('amount') || !run.has('net'));

const kindOf = keywords({
  earning: [
    ...LOCALES.map(messages.earning()),
    'earnings',
    'income',
    'payment',
    'addition',
    'pay',
    'e',
    '+',
    '应发',
    '加项',
    '应发项',
    'wynagrodzenie',
    'naliczenie',
    'dodatek',
  ],
  deduction: [
    ...LOCALES.map(messages.deduction()),
    'deductions',
    'tax',
    'withholding',
    'd',
    '-',
    '扣除',
    '扣项',
    '减项',
    '代扣',
    'potrącenia',
    'składka',
    'podatek',
  ],
});

function roleOfItem(run: PayrollRun, { line, values }: PayrollRow, item: string, { value }: Amount): Role {
  const given = values.kind === undefined ? undefined : (kindOf(values.kind) ?? roleOf(values.kind));
  const role = given === 'subtotal' ? roleOf(item) : (given ?? roleOf(item));
  if (role ?? given) return role ?? 'other';
  if (value.startsWith('-')) return 'deduction';
  const answer = run.ask({
    parameter: `item:${item}`,
    question: messages.whichKind({ item, line }),
    options: [
      { value: 'earning', label: messages.earning() },
      { value: 'deduction', label: messages.deduction() },
      { value: 'other', label: messages.noLine() },
    ],
  });
  return answer === 'earning' || answer === 'deduction' ? answer : 'other';
}

interface Figure extends Amount {
  role: Role;
  label: string;
}

function figuresOf(run: PayrollRun, row: PayrollRow): Figure[] | Invalid {
  const { item, amount, earning, deduction, gross, net } = row.values;
  const label = hasRowPerItem(run) ? item : undefined;
  if (run.has('amount') && (amount === undefined || item === undefined) && (amount ?? item) !== undefined)
    return new Invalid(messages.noItem());
  const columns = [
    ...earning.map(({ header, value }): Figure => ({ ...value, role: 'earning', label: label ?? header })),
    ...deduction.map(({ header, value }): Figure => ({
      ...value,
      role: 'deduction',
      label: label ?? header,
    })),
  ];
  return [
    // A column is there for everyone, also for those whom its item does not concern.
    ...columns.filter(({ value }) => value !== '0'),
    ...(item !== undefined && amount
      ? [{ ...amount, role: roleOfItem(run, row, item, amount), label: item }]
      : []),
    ...(gross ? [{ ...gross, role: 'gross' as const, label: '' }] : []),
    ...(net ? [{ ...net, role: 'net' as const, label: '' }] : []),
  ];
}

const negated = (amount: string): string =>
  amount.startsWith('-') ? amount.slice(1) : amount === '0' ? amount : `-${amount}`;

/** One person's rows of one month. `grossLabel` names the only earning of a file that gives no items. */
export function readPayslip(
  run: PayrollRun,
  rows: PayrollRow[],
  grossLabel: string,
): Omit<PayslipEntry, 'employee' | 'month'> | Invalid {
  const figures: Figure[] = [];
  for (const row of rows) {
    const own = figuresOf(run, row);
    if (own instanceof Invalid) return own;
    figures.push(...own);
  }
  const named = [
    ...rows.map(({ values }) => values.currency?.toUpperCase().replace(/^RMB$/, 'CNY')),
    ...figures.map((each) => each.currency),
  ];
  const [currency, another] = new Set(named.filter((each) => each !== undefined));
  if (another) return new Invalid(messages.mixedCurrencies());

  const linesOf = (kind: PayLine['kind']): PayLine[] =>
    figures.filter(({ role }) => role === kind).map(({ label, value }) => ({ kind, label, amount: value }));
  const [gross, net] = ['gross', 'net'].map((total) => figures.findLast(({ role }) => role === total)?.value);
  const earnings = linesOf('earning');
  if (earnings.length === 0 && gross !== undefined && !run.has('earning'))
    earnings.push({ kind: 'earning', label: grossLabel, amount: gross });

  // Some files write deductions as negative amounts. Only the net tells that from a refund.
  const deductions = linesOf('deduction');
  const total = (lines: PayLine[]): ReturnType<typeof sum> => sum(lines.map(({ amount }) => amount));
  const isRefund = net !== undefined && total(earnings).minus(total(deductions)).equals(net);
  if (total(deductions).isNegative() && !isRefund)
    for (const line of deductions) line.amount = negated(line.amount);

  const paidOn = rows.find(({ values }) => values.paidOn)?.values.paidOn;
  return { currency, paidOn, gross, net, lines: [...earnings, ...deductions] };
}
