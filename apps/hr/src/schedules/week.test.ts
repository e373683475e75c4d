import * as fc from 'fast-check';
import { readWeek, weekOf } from './week.js';

test.each([
  ['9-17', 540, 1020],
  ['8.30 – 16.30', 510, 990],
  ['22:00-06:00', 1320, 1800],
  ['１６：００～２４：００', 960, 1440],
])('hours written as %s are read', (monday, startMinute, endMinute) => {
  expect(readWeek({ monday })).toEqual([{ weekday: 1, startMinute, endMinute }]);
});

test.each([
  {},
  { monday: '9' },
  { monday: '25:00-26:00' },
  { monday: '9:75-17' },
  { monday: '9-13,12-18' },
  { monday: '13-18,9-12' },
  { monday: '9-12,' },
  { sunday: '22-10', monday: '9-17' },
])('the week %j is refused', (week) => {
  expect(() => readWeek(week)).toThrow('invalid_hours');
});

test.each([
  ['09:00-12:00,13:00-18:00', '09:00–12:00, 13:00–18:00'],
  ['９-１２，１３-１８', '09:00–12:00, 13:00–18:00'],
  ['9-12; 12-15', '09:00–15:00'],
  ['22-2, 3-6', '22:00–02:00, 03:00–06:00'],
])('%s is the day %s', (monday, written) => {
  expect(weekOf(readWeek({ monday }))).toEqual({ monday: written });
  expect(readWeek({ monday: written })).toEqual(readWeek({ monday }));
});

test('any shift reads back as it was written', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 7 }),
      fc.nat(1439),
      fc.nat(1439),
      (weekday, startMinute, length) => {
        const shifts = [{ weekday, startMinute, endMinute: startMinute + length + 1 }];
        expect(readWeek(weekOf(shifts))).toEqual(shifts);
      },
    ),
    { seed: 20260310 },
  );
});
