import { day, history, NINE_TO_FIVE, placement } from '../../test/histories.js';
import type { CompanyDay, Office } from './history.js';
import { calendarOf, isWorkingDay } from './work-days.js';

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
