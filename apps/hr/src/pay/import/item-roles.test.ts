import { inferItems, roleOf } from './item-roles.js';

test.each(
  Object.entries({
    earning: [
      'Base Salary',
      'Overtime pay',
      'Health allowance',
      'Wynagrodzenie chorobowe',
      'Ekwiwalent za dni urlopu',
      'Płaca zasadnicza brutto',
      '绩效工资',
      '餐补',
    ],
    deduction: [
      'Federal income tax',
      '401(k)',
      'Składka rentowa 1,5%',
      'PPK pracownika',
      '养老保险(个人)',
      '缺勤扣款',
    ],
    gross: ['Gross Pay', 'Razem brutto', '本月应发'],
    net: ['Take-home pay', 'Kwota netto', '实发金额'],
    subtotal: ['Total deductions', 'Składki razem', '扣款合计'],
    other: [
      'Tax YTD',
      'Tax %',
      'Overtime hours',
      'Pay date',
      'Employer pension',
      'Podstawa składek',
      '累计个税',
      '单位社保',
      '应出勤天数',
    ],
  }).flatMap(([role, labels]) => labels.map((label) => [label, role])),
)('the pay column %s is %s', (label, role) => {
  expect(roleOf(label)).toBe(role);
});

test('unknown pay columns count only if the sums need them', () => {
  const columns = (net: string[]) => [
    { text: 'Salary', column: 'earning', cells: ['100', '200'] },
    { text: 'Shift extra', column: null, cells: ['10', ''] },
    { text: 'Canteen', column: null, cells: ['3', '4'] },
    { text: 'Floor', column: null, cells: ['1', '2'] },
    { text: 'Net', column: 'net', cells: net },
  ];
  expect(inferItems(columns(['107', '196']))).toEqual([
    undefined,
    'earning',
    'deduction',
    undefined,
    undefined,
  ]);
  expect(inferItems(columns(['55', '66'])).filter(Boolean)).toEqual([]);
});
