import { monthsIn, readAmount, readMoments } from '../src/index.js';

test.each([
  ['1\u00A0234,50 zł', ',', '1234.5'],
  ['1.234.567,8', ',', '1234567.8'],
  ['($1,234.50)', '.', '-1234.5'],
  ['120-', '.', '-120'],
  ['−0.05', '.', '-0.05'],
  ["CHF 1'200.00", '.', '1200'],
  ['￥１２０', '.', '120'],
  ['1.25E+04', '.', '12500'],
  ['5e-3', '.', '0.005'],
  ['12,34,567', '.', '1234567'],
  ['12 EUR', '.', '12'],
  ['.5', '.', '0.5'],
  ['2,5 dnia', ',', '2.5'],
  [1.234, ',', '1.234'],
  ['12,5', '.', undefined],
  ['0,125', '.', undefined],
  ['about 12', '.', undefined],
  ['12%', '.', undefined],
  ['12k', '.', undefined],
  ['1-2', '.', undefined],
  ['NaN', '.', undefined],
] as const)('the number %s with the mark %s is %s', (cell, mark, value) => {
  expect(readAmount(cell, mark)?.value).toBe(value);
});

const at = (hours: number, minutes: number, seconds = 0) => hours * 3600 + minutes * 60 + seconds;

test.each([
  '2026-05-04',
  '2026/5/4',
  '20260504',
  '2026年5月4日',
  '2026-05-04 星期一',
  '04.05.2026',
  '4.05.2026 r.',
  '4/5/26',
  '4 maja 2026',
  '4 V 2026',
  '04-May-26',
  'Monday, May 4th, 2026',
  '46146',
  46_146,
])('%s is 4 May 2026', (cell) => {
  expect(readMoments(cell, 'dmy')).toEqual([{ date: '2026-05-04' }]);
});

test.each([
  ['2026-05-04 17:02:09', [{ date: '2026-05-04', seconds: at(17, 2, 9) }]],
  ['2026-05-04T17:02:09.5-04:00', [{ date: '2026-05-04', seconds: at(17, 2, 9), offsetMinutes: -240 }]],
  ['2026-05-04T17:02Z', [{ date: '2026-05-04', seconds: at(17, 2), offsetMinutes: 0 }]],
  ['4/5/2026 12:05 AM', [{ date: '2026-05-04', seconds: at(0, 5) }]],
  ['2026/5/4 下午5:02', [{ date: '2026-05-04', seconds: at(17, 2) }]],
  ['04.05.2026 8.57', [{ date: '2026-05-04', seconds: at(8, 57) }]],
  ['20260504170209', [{ date: '2026-05-04', seconds: at(17, 2, 9) }]],
  ['46146,75', [{ date: '2026-05-04', seconds: at(18, 0) }]],
  ['12:30 p.m.', [{ seconds: at(12, 30) }]],
  ['08:57外勤\n次日 02:10', [{ seconds: at(8, 57) }, { seconds: at(26, 10) }]],
  ['08:00-12:00', [{ seconds: at(8, 0) }, { seconds: at(12, 0) }]],
  ['2026-02-29', undefined],
  ['2026-05-04 25:00', undefined],
  ['13:00 AM', undefined],
  ['1970--1-01 00:00:00', undefined],
])('the moment %j', (cell, moments) => {
  expect(readMoments(cell, 'dmy')).toEqual(moments);
});

test('the day of the week rules out a reading', () => {
  expect(readMoments('26-05-04 星期一', 'ymd')).toEqual([{ date: '2026-05-04' }]);
  expect(readMoments('26-05-04 星期一', 'dmy')).toBeUndefined();
});

test.each(['Wynagrodzenia za maj 2026', '2026年5月薪资', 'Payroll 05/2026', '202605', 'May-26'])(
  '%s names May',
  (text) => {
    expect(monthsIn(text)).toEqual(['2026-05']);
  },
);
