import { addWorkingMinutes, workingMinutesBetween } from './working-hours.js';

const WARSAW = { opens: '09:00', closes: '17:00', timeZone: 'Europe/Warsaw' };

test.each([
  ['within a day', '2026-03-10T10:00+01:00', 120, '2026-03-10T12:00+01:00'],
  ['to the end of a day', '2026-03-10T09:00+01:00', 480, '2026-03-10T17:00+01:00'],
  ['from before the day', '2026-03-10T06:00+01:00', 60, '2026-03-10T10:00+01:00'],
  ['from the evening', '2026-03-10T22:00+01:00', 60, '2026-03-11T10:00+01:00'],
  ['from a Saturday', '2026-03-14T12:00+01:00', 960, '2026-03-17T17:00+01:00'],
  ['over the weekend when the clocks change', '2026-03-27T16:00+01:00', 120, '2026-03-30T10:00+02:00'],
])('working time is counted %s', (_name, from, minutes, to) => {
  expect(addWorkingMinutes(new Date(from), minutes, WARSAW).getTime()).toBe(Date.parse(to));
  expect(workingMinutesBetween(new Date(from), new Date(to), WARSAW)).toBe(minutes);
});

test('a weekend has none', () => {
  const [from, to] = [new Date('2026-03-13T18:00+01:00'), new Date('2026-03-16T08:00+01:00')];
  expect(workingMinutesBetween(from, to, WARSAW)).toBe(0);
});
