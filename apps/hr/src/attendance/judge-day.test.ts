import { Temporal } from '@atrium/time';
import { day, history, placement } from '../../test/histories.js';
import { calendarOf } from '../calendar/work-days.js';
import type { BookedDay } from '../leave/charge.js';
import { readWeek } from '../schedules/week.js';
import { judgeDay, overtimeOf } from './judge-day.js';
import { workdaysOf } from './punches.js';

const TUESDAY = '2026-03-10';

type Leave = Pick<BookedDay, 'half' | 'status'>[];

/** Times are the office's, on `date` unless they bring their own. */
async function judge(
  date: string,
  punches: string[],
  { person = history(), leave = [] as Leave, now = '2030-01-01T00:00' } = {},
) {
  const [workday] = workdaysOf(
    await calendarOf(person, day(date).subtract({ days: 1 }), day(date).add({ days: 1 })),
  );
  const at = (time: string) =>
    Temporal.PlainDateTime.from(time.includes('T') ? time : `${date}T${time}`).toZonedDateTime(
      workday.day.office.timeZone,
    ).epochMilliseconds;
  return judgeDay(workday, punches.map(at), leave, at(now));
}

test.each([
  [['08:00', '17:00'], 'present', 540, 0, 0],
  [['09:05:59', '16:55'], 'present', 469, 0, 0],
  [['09:06', '16:54'], 'present', 468, 6, 6],
  [['09:00', '12:00', '13:00', '17:00'], 'present', 420, 0, 0],
  [['09:00', '09:00:20', '17:00'], 'present', 480, 0, 0],
  [['09:00', '2026-03-11T00:30'], 'present', 930, 0, 0],
  [['09:30'], 'incomplete', 0, 30, 0],
  [['17:00'], 'incomplete', 0, 0, 0],
  [['09:00', '12:00', '13:00'], 'incomplete', 180, 0, 0],
  [[], 'absent', 0, 0, 0],
])('punches at %j make a day %s', async (punches, status, workedMinutes, lateMinutes, earlyMinutes) => {
  expect(await judge(TUESDAY, punches)).toEqual({ status, workedMinutes, lateMinutes, earlyMinutes });
});

describe('unpaid breaks', () => {
  const on = (tuesday: string) => history(placement('2020-01-01', {}, readWeek({ tuesday })));
  const LUNCH = '09:00-12:00,13:00-18:00';

  test.each([
    [LUNCH, '09:00 18:00', 480, 0, 0],
    [LUNCH, '09:00 12:00 13:00 19:00', 540, 0, 0],
    [LUNCH, '09:00 13:30 14:30 18:00', 480, 0, 0],
    [LUNCH, '09:00 12:00 12:30 18:00', 510, 0, 0],
    [LUNCH, '09:00 12:30', 180, 0, 300],
    [LUNCH, '13:00 18:00', 300, 180, 0],
    ['8-12, 16-20', '08:00 12:00 16:00 20:00', 480, 0, 0],
    ['8-12, 16-20', '08:00 12:00', 240, 0, 240],
    ['22:00-02:00,02:30-06:00', '22:00 2026-03-11T06:00', 450, 0, 0],
  ])(
    'with %s, punches at %s are %i minutes',
    async (hours, punches, workedMinutes, lateMinutes, earlyMinutes) => {
      expect(await judge(TUESDAY, punches.split(' '), { person: on(hours) })).toEqual({
        status: 'present',
        workedMinutes,
        lateMinutes,
        earlyMinutes,
      });
    },
  );

  test('overtime begins after the hours without the break', async () => {
    const [workday] = workdaysOf(await calendarOf(on(LUNCH), day('2026-03-09'), day('2026-03-11')));
    expect([480, 540].map((worked) => overtimeOf(workday, [], worked))).toEqual([0, 60]);
  });

  test.each([
    [LUNCH, 'morning', '13:00 18:00'],
    [LUNCH, 'afternoon', '09:00 12:00'],
    ['09:00-10:00,10:30-17:30', 'afternoon', '09:00 13:30'],
  ] as const)('with %s and the %s off, %s is on time', async (hours, half, punches) => {
    const result = await judge(TUESDAY, punches.split(' '), {
      person: on(hours),
      leave: [{ half, status: 'approved' }],
    });
    expect(result).toMatchObject({ lateMinutes: 0, earlyMinutes: 0 });
  });
});

test('a shift that crosses midnight belongs to the day on which it began', async () => {
  const shifts = [
    { weekday: 1, startMinute: 18 * 60, endMinute: 31 * 60 },
    { weekday: 2, startMinute: 14 * 60, endMinute: 22 * 60 },
  ];
  const person = history(placement('2020-01-01', {}, shifts));
  const punches = ['2026-07-13T18:30', '2026-07-14T07:10'];
  expect(await judge('2026-07-13', punches, { person })).toMatchObject({
    status: 'present',
    workedMinutes: 12 * 60 + 40,
  });
  expect(await judge('2026-07-14', punches, { person })).toMatchObject({ status: 'absent' });
});

test("the day is the office's, not UTC's", async () => {
  const person = history(placement('2020-01-01', { timeZone: 'America/Denver', holidayRegion: 'US' }));
  expect(await judge('2026-01-15', ['16:30', '17:30'], { person })).toMatchObject({ workedMinutes: 60 });
});

test('a night on which the clocks change counts the hours that passed', async () => {
  const person = history(
    placement('2020-01-01', {}, [{ weekday: 6, startMinute: 22 * 60, endMinute: 30 * 60 }]),
  );
  const result = await judge('2026-03-28', ['22:00', '2026-03-29T06:00'], { person });
  expect(result).toEqual({ status: 'present', workedMinutes: 420, lateMinutes: 0, earlyMinutes: 0 });
});

test('today is not judged before it is over', async () => {
  expect(await judge(TUESDAY, [], { now: '11:00' })).toMatchObject({ status: 'scheduled' });
  expect(await judge(TUESDAY, ['09:00'], { now: '18:00' })).toMatchObject({ status: 'working' });
  expect(await judge(TUESDAY, ['09:00', '12:00'], { now: '12:30' })).toMatchObject({ earlyMinutes: 0 });
});

test('nobody is absent or late on a day off, or absent before records began', async () => {
  expect(await judge('2026-03-07', [])).toMatchObject({ status: 'off' });
  expect(await judge('2026-11-11', [])).toMatchObject({ status: 'holiday' });
  expect(await judge('2026-11-11', ['11:00', '12:00'])).toEqual({
    status: 'present',
    workedMinutes: 60,
    lateMinutes: 0,
    earlyMinutes: 0,
  });
  expect(await judge('2024-03-05', [])).toMatchObject({ status: 'untracked' });
});

test('approved leave excuses the hours that it covers, and pending leave none', async () => {
  const approved = (...halves: BookedDay['half'][]) => ({
    leave: halves.map((half) => ({ half, status: 'approved' as const })),
  });
  const pending: Leave = [{ half: null, status: 'pending' }];
  expect(await judge(TUESDAY, [], approved(null))).toMatchObject({ status: 'leave' });
  expect(await judge(TUESDAY, [], approved('morning', 'afternoon'))).toMatchObject({ status: 'leave' });
  expect(await judge(TUESDAY, [], approved('morning'))).toMatchObject({ status: 'absent' });
  expect(await judge(TUESDAY, ['13:10', '17:00'], approved('morning'))).toMatchObject({ lateMinutes: 10 });
  expect(await judge(TUESDAY, ['09:00', '13:00'], approved('afternoon'))).toMatchObject({ earlyMinutes: 0 });
  expect(await judge(TUESDAY, [], { leave: pending })).toMatchObject({ status: 'absent' });
  expect(await judge(TUESDAY, [], { leave: pending, now: '08:00' })).toMatchObject({ status: 'requested' });
});

test('each day keeps the schedule that held on it', async () => {
  const later = [{ weekday: 2, startMinute: 600, endMinute: 1020 }];
  const person = history(placement('2020-01-01'), placement(TUESDAY, {}, later));
  expect(await judge('2026-03-03', ['10:00', '17:00'], { person })).toMatchObject({ lateMinutes: 60 });
  expect(await judge(TUESDAY, ['10:00', '17:00'], { person })).toMatchObject({ lateMinutes: 0 });
});

test('overtime is what exceeds the hours due, and all of a day off', async () => {
  const [friday, saturday] = workdaysOf(await calendarOf(history(), day('2026-03-05'), day('2026-03-08')));
  expect([485, 486, 300].map((worked) => overtimeOf(friday, [], worked))).toEqual([0, 6, 0]);
  expect(overtimeOf(friday, [{ half: 'morning', status: 'approved' }], 300)).toBe(60);
  expect(overtimeOf(saturday, [], 120)).toBe(120);
});
