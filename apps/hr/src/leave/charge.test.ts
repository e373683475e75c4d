import * as fc from 'fast-check';
import { day, history, NINE_TO_FIVE, placement } from '../../test/histories.js';
import { publicHolidays } from '../calendar/holidays.js';
import { calendarOf } from '../calendar/work-days.js';
import { chargedDays, clashes, countDays, daysByYear } from './charge.js';

const SEEDED = { seed: 20260310, numRuns: 60 };
const anyDay = fc.nat(729).map((days) => day('2026-01-01').add({ days }));
const anyHalf = fc.constantFrom(null, 'morning' as const, 'afternoon' as const);

const charge = async (from: string, to: string, person = history()) =>
  chargedDays(await calendarOf(person, day(from), day(to)), null);

describe('days charged', () => {
  test('follow the schedule and the office that hold on each day', async () => {
    const partTime = history(placement('2020-01-01', {}, NINE_TO_FIVE.slice(0, 3)));
    expect(countDays(await charge('2026-11-09', '2026-11-13', partTime))).toBe(2);

    const moves = history(placement('2020-01-01'), placement('2026-06-10', { holidayRegion: 'US' }));
    const dates = (await charge('2026-06-01', '2026-06-30', moves)).map(({ date }) => date.day);
    expect(dates).toHaveLength(20);
    expect(dates.filter((date) => date === 4 || date === 19)).toEqual([]);
  });

  test('holidays include days in lieu, but not those for only some people', async () => {
    expect((await publicHolidays('US', 2026)).has('2026-07-03')).toBe(true);
    // A year with no official arrangement, whose May break would cover Youth Day.
    const china = await publicHolidays('CN', 2040);
    expect(china.get('2040-10-01').name).toMatchObject({ en: 'National Day', zh: '国庆节' });
    expect(['2040-05-04', '2040-06-01'].filter((date) => china.has(date))).toEqual([]);
  });

  test('add up across any split and across years, and hold no weekend', async () => {
    await fc.assert(
      fc.asyncProperty(anyDay, fc.nat(20), fc.nat(20), async (from, first, second) => {
        const [cut, to] = [from.add({ days: first }), from.add({ days: first + 1 + second })];
        const whole = await charge(from.toString(), to.toString());
        const parts = [
          ...(await charge(from.toString(), cut.toString())),
          ...(await charge(cut.add({ days: 1 }).toString(), to.toString())),
        ];
        expect(parts.map(({ date }) => date.toString())).toEqual(whole.map(({ date }) => date.toString()));
        expect(daysByYear(whole).reduce((sum, { days }) => sum + days, 0)).toBe(whole.length);
        expect(whole.filter(({ date }) => date.dayOfWeek > 5)).toEqual([]);
      }),
      SEEDED,
    );
  });

  test('never come to more than one a date while clashes are refused', async () => {
    const anyDays = fc.array(
      fc.record({ date: fc.constantFrom(day('2026-03-10'), day('2026-03-11')), half: anyHalf }),
    );
    await fc.assert(
      fc.property(anyDays, (wanted) => {
        const booked: typeof wanted = [];
        for (const each of wanted) if (clashes([each], booked).length === 0) booked.push(each);
        const perDate = [...Map.groupBy(booked, ({ date }) => date.day).values()].map(countDays);
        expect(perDate.filter((days) => days > 1)).toEqual([]);
        expect(perDate).toHaveLength(new Set(wanted.map(({ date }) => date.day)).size);
      }),
      SEEDED,
    );
  });
});
