import * as fc from 'fast-check';
import type { CompanyDay, Office } from '../src/calendar/history.js';
import { calendarOf, isWorkingDay } from '../src/calendar/work-days.js';
import { readWeek, weekOf } from '../src/schedules/week.js';
import { day, history, NINE_TO_FIVE, placement } from './histories.js';

const SHANGHAI = { timeZone: 'Asia/Shanghai', holidayRegion: 'CN' };

async function worked(from: string, to: string, office: Partial<Office>, shifts = NINE_TO_FIVE) {
  const calendar = await calendarOf(history(placement('2020-01-01', office, shifts)), day(from), day(to));
  return calendar.filter(isWorkingDay).map(({ date }) => date.day);
}

test("China's Spring Festival is off in full, and two Saturdays make up for it", async () => {
  expect(await worked('2026-02-13', '2026-02-28', SHANGHAI)).toEqual([13, 14, 24, 25, 26, 27, 28]);
});

test('a part-timer is not called in on a make-up day', async () => {
  expect(await worked('2026-02-23', '2026-02-28', SHANGHAI, NINE_TO_FIVE.slice(0, 3))).toEqual([24, 25]);
});

test('a year that China has not arranged yet still has its statutory days', async () => {
  expect(await worked('2040-10-01', '2040-10-02', SHANGHAI)).toEqual([]);
});

test("an office's own days come before the public calendar", async () => {
  const own = (kind: CompanyDay['kind']) => ({ kind, name: 'Ours', version: 1 });
  const companyDays = new Map([
    ['2026-11-11', own('ordinary')],
    ['2026-11-13', own('day_off')],
    ['2026-11-14', own('make_up')],
  ]);
  expect(await worked('2026-11-09', '2026-11-15', {})).toEqual([9, 10, 12, 13]);
  expect(await worked('2026-11-09', '2026-11-15', { companyDays })).toEqual([9, 10, 11, 12, 14]);
});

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
