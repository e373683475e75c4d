import { readCalendar } from '../src/holidays/import/ics.js';
import { inferItems, roleOf } from '../src/pay/import/item-roles.js';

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

async function periods(...events: string[]) {
  const text = `BEGIN:VCALENDAR\n${events.map((event) => `BEGIN:VEVENT\nUID:1\n${event.replaceAll(' ', '\n')}\nEND:VEVENT\n`).join('')}END:VCALENDAR\n`;
  const [event] = await readCalendar(text, 2026);
  return Array.isArray(event?.periods)
    ? event.periods.map(({ from, to }) => (from === to ? from : `${from}/${to}`))
    : 'rejected';
}

test('a yearly rule keeps to its exceptions, and ends ten years ahead', async () => {
  const days = await periods(
    'DTSTART;VALUE=DATE:19901122 RRULE:FREQ=YEARLY;BYMONTH=11;BYDAY=4TH EXDATE;VALUE=DATE:20271125',
    'RECURRENCE-ID;VALUE=DATE:20281123 DTSTART;VALUE=DATE:20281124',
  );
  expect(days.slice(0, 3)).toEqual(['2025-11-27', '2026-11-26', '2028-11-24']);
  expect(days.at(-1)).toBe('2036-11-27');
});

test.each([
  ['DTSTART;VALUE=DATE:20261230 DTEND;VALUE=DATE:20270102', ['2026-12-30/2027-01-01']],
  ['DTSTART;VALUE=DATE:20260501 DURATION:P2D', ['2026-05-01/2026-05-02']],
  ['DTSTART:20260501', ['2026-05-01']],
  ['DTSTART:20260430T160000Z DTEND:20260501T160000Z', ['2026-05-01']],
  ['SUMMARY:补班 DTSTART:20260509T090000 DTEND:20260509T180000', ['2026-05-09']],
  ['DTSTART;VALUE=DATE:20260230', 'rejected'],
  ['DTSTART;VALUE=DATE:20260101 RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', 'rejected'],
  ['DTSTART;VALUE=DATE:20260101 RRULE:FREQ=DAILY', 'rejected'],
])('the event %s gives %j', async (event, expected) => {
  expect(await periods(event)).toEqual(expected);
});
