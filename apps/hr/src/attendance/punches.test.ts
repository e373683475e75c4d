import * as fc from 'fast-check';
import { day, history, placement } from '../../test/histories.js';
import { calendarOf } from '../calendar/work-days.js';
import { applyCorrection, distinctPunches, workdaysOf, workedMinutes } from './punches.js';

const SEEDED = { seed: 20260310, numRuns: 100 };

const HOUR = 3_600_000;

test('whatever the schedule, days meet without gap or overlap and hold their own shift', async () => {
  const shifts = fc.uniqueArray(
    fc.record({ weekday: fc.integer({ min: 1, max: 7 }), startMinute: fc.integer({ min: 240, max: 1320 }) }),
    { selector: ({ weekday }) => weekday },
  );
  const zones = fc.constantFrom('Europe/Warsaw', 'America/New_York', 'Asia/Shanghai');
  await fc.assert(
    fc.asyncProperty(shifts, zones, fc.nat(365), async (starts, timeZone, days) => {
      const week = starts.map((shift) => ({ ...shift, endMinute: shift.startMinute + 300 }));
      const from = day('2026-01-01').add({ days });
      const calendar = await calendarOf(
        history(placement('2020-01-01', { timeZone }, week)),
        from,
        from.add({ days: 9 }),
      );
      const workdays = workdaysOf(calendar);
      expect(workdays.slice(1).map(({ window }) => window.start)).toEqual(
        workdays.slice(0, -1).map(({ window }) => window.end),
      );
      expect(
        workdays.filter(
          ({ shift, window }) => shift && (shift.start < window.start || shift.end > window.end),
        ),
      ).toEqual([]);
    }),
    SEEDED,
  );
});

test('time worked ignores order and repeats, and never exceeds first to last', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(86_400_000), { minLength: 1 }), (punches) => {
      const minutes = workedMinutes(distinctPunches(punches));
      expect(workedMinutes(distinctPunches([...punches.toReversed(), ...punches]))).toBe(minutes);
      expect(minutes).toBeGreaterThanOrEqual(0);
      expect(minutes * 60_000).toBeLessThanOrEqual(Math.max(...punches) - Math.min(...punches));
    }),
    SEEDED,
  );
});

test.each([
  ['a forgotten clock-out', [9], undefined, 17, [9, 17]],
  ['a forgotten clock-in', [17], 9, undefined, [9, 17]],
  ['a late punch', [9.5, 17], 9, undefined, [9, 17]],
  ['a late punch on a day that goes on', [9.5], 9, undefined, [9]],
  ['a day with no punches', [], 9, 17, [9, 17]],
  ['two wrong punches', [9.5, 16], 9, 17, [9, 17]],
  ['a forgotten clock-out after lunch', [9, 12, 13], undefined, 17, [9, 12, 13, 17]],
  ['both ends around lunch', [9.5, 12, 13], 9, 17, [9, 12, 13, 17]],
  ['a clock-out long after leaving', [9, 22], undefined, 17, [9, 17]],
])('a correction mends %s', (_, punches, start, end, expected) => {
  const times = { clockIn: start && start * HOUR, clockOut: end && end * HOUR };
  const corrected = applyCorrection(
    punches.map((hour) => hour * HOUR),
    times,
  );
  expect(corrected.map((at) => at / HOUR)).toEqual(expected);
});

test('a correction of both ends leaves a complete day between them, whatever was punched', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.nat(24 * HOUR)),
      fc.nat(12 * HOUR),
      fc.nat(11 * HOUR),
      (punches, clockIn, length) => {
        const clockOut = clockIn + length + HOUR;
        const corrected = applyCorrection(distinctPunches(punches), { clockIn, clockOut });
        expect([corrected[0], corrected.at(-1), corrected.length % 2]).toEqual([clockIn, clockOut, 0]);
        expect(punches).toEqual(expect.arrayContaining(corrected.slice(1, -1)));
      },
    ),
    SEEDED,
  );
});
