import { Temporal } from '@atrium/time';
import * as fc from 'fast-check';
import { dayOf, expand, without } from './recurrence.js';

const DAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

function from(time: string, hours = 1, zone = 'Europe/Warsaw') {
  const start = Temporal.PlainDateTime.from(time).toZonedDateTime(zone);
  return { start, end: start.add({ hours }) };
}

test('a weekly rule gives the days that counting gives, at one time of day and one length', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 700 }),
      fc.constantFrom('Europe/Warsaw', 'America/New_York', 'Asia/Shanghai', 'Australia/Lord_Howe'),
      fc.integer({ min: 4, max: 23 }),
      fc.subarray(DAYS, { minLength: 1 }),
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 1, max: 12 }),
      (offset, zone, hour, byDay, interval, count) => {
        const day = Temporal.PlainDate.from('2026-01-01').add({ days: offset });
        const first = from(day.toPlainDateTime({ hour }).toString(), 2, zone);
        const periods = expand(
          `FREQ=WEEKLY;INTERVAL=${interval};BYDAY=${byDay.join()};COUNT=${count}`,
          first,
        );
        const expected = Array.from({ length: 300 }, (_, days) => days)
          .filter((days) => {
            const sinceMonday = days + day.dayOfWeek - 1;
            return (
              Math.floor(sinceMonday / 7) % interval === 0 && byDay.includes(DAYS[sinceMonday % 7] ?? '')
            );
          })
          .slice(0, count);
        expect(periods.map(dayOf)).toEqual(expected.map((days) => day.add({ days }).toString()));
        expect(periods.map(({ start, end }) => [start.hour, start.until(end).hours])).toEqual(
          expected.map(() => [hour, 2]),
        );
      },
    ),
    { seed: 11, numRuns: 60 },
  );
});

test.each([
  ['FREQ=MONTHLY;COUNT=3', ['2026-03-31', '2026-05-31', '2026-07-31']],
  ['FREQ=MONTHLY;BYDAY=-1FR;COUNT=2', ['2026-04-24', '2026-05-29']],
  ['FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1;COUNT=2', ['2026-04-01', '2026-05-01']],
  ['FREQ=YEARLY;COUNT=2', ['2026-03-31', '2027-03-31']],
  ['rrule:freq=daily;until=20260401;', ['2026-03-31', '2026-04-01']],
  ['FREQ=DAILY;UNTIL=20260401T070000Z', ['2026-03-31', '2026-04-01']],
  ['FREQ=DAILY;UNTIL=20260401T065959Z', ['2026-03-31']],
])('%s from 31 March gives %j', (rule, days) => {
  expect(expand(rule, from('2026-03-31T09:00')).map(dayOf)).toEqual(days);
});

test.each([
  ['endless_series', 'FREQ=DAILY'],
  ['invalid_repeat', 'every monday'],
  ['invalid_repeat', 'COUNT=3'],
  ['invalid_repeat', 'FREQ=SECONDLY;COUNT=3'],
  ['invalid_repeat', 'FREQ=DAILY;COUNT=0'],
  ['invalid_repeat', 'FREQ=DAILY;INTERVAL=0;COUNT=2'],
  ['invalid_repeat', 'FREQ=DAILY;BYHOUR=9,10;COUNT=2'],
  ['invalid_repeat', 'FREQ=WEEKLY;BYDAY=2MO;COUNT=2'],
  ['invalid_repeat', 'FREQ=DAILY;UNTIL=20260230'],
  ['empty_series', 'FREQ=DAILY;UNTIL=20260101'],
  ['empty_series', 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30;COUNT=1'],
  ['empty_series', 'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=1'],
  ['too_far_ahead', 'FREQ=WEEKLY;COUNT=99999999999'],
  ['too_far_ahead', 'FREQ=WEEKLY;UNTIL=99991231'],
])('is refused as %s: %s', (code, rule) => {
  expect(() => expand(rule, from('2026-03-31T09:00'))).toThrow(code);
});

test('whole days would overlap when the clocks go forward', () => {
  expect(() => expand('FREQ=DAILY;COUNT=3', from('2026-03-28T09:00', 24))).toThrow('dates_overlap');
});

test('only a date of the series can be skipped, and not all of them', () => {
  const periods = expand('FREQ=WEEKLY;COUNT=2', from('2026-03-31T09:00'));
  expect(without(periods, ['2026-03-31']).map(dayOf)).toEqual(['2026-04-07']);
  expect(() => without(periods, ['2026-04-01'])).toThrow('not_in_series');
  expect(() => without(periods, periods.map(dayOf))).toThrow('empty_series');
});
