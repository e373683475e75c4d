import { Temporal } from 'temporal-polyfill';
import { eachDay, fromDateColumn, parseTime, timeWithOffset, toDateColumn } from './calendar.js';

test.each([
  ['2026-03-23T09:00', '2026-03-23T09:00:00+01:00'],
  ['2026-03-30T09:00', '2026-03-30T09:00:00+02:00'],
  ['2026-03-30T09:00Z', '2026-03-30T11:00:00+02:00'],
  ['2026-10-25T02:30', '2026-10-25T02:30:00+02:00'],
  ['2026-10-25T02:30+01:00', '2026-10-25T02:30:00+01:00'],
])('%s in Warsaw is %s', (text, expected) => {
  expect(timeWithOffset(parseTime(text, 'Europe/Warsaw'))).toBe(expected);
});

test('a time that the clocks skip is refused, not moved', () => {
  expect(() => parseTime('2026-03-29T02:30', 'Europe/Warsaw')).toThrow('skip');
});

test('days survive their column, and a range includes both ends', () => {
  const days = eachDay(Temporal.PlainDate.from('2028-02-28'), Temporal.PlainDate.from('2028-03-01'));
  expect(days.map((day) => fromDateColumn(toDateColumn(day)).toString())).toEqual([
    '2028-02-28',
    '2028-02-29',
    '2028-03-01',
  ]);
  expect(eachDay(days[1], days[0])).toEqual([]);
});
