import { Temporal, wallTime } from '@atrium/time';
import * as fc from 'fast-check';
import { resolveTime } from './resolve-time.js';

// A Wednesday.
const NOW = Temporal.ZonedDateTime.from('2027-06-16T10:20[Europe/Warsaw]');

function resolved(text, direction?) {
  const time = resolveTime(text, NOW, direction);
  return time && [wallTime(time.start), wallTime(time.end)].map((each) => each.replace('T00:00', ''));
}

describe('resolveTime', () => {
  test.each([
    ['tomorrow at 3', '2027-06-17T15:00'],
    ['half past nine on Friday', '2027-06-18T09:30'],
    ['next Tuesday at noon', '2027-06-22T12:00'],
    ['in two hours', '2027-06-16T12:20'],
    ['July 2nd, 8:15 pm', '2027-07-02T20:15'],
    ['tomorrow at 9am EST', '2027-06-17T15:00'],
    ['明天下午三点半', '2027-06-17T15:30'],
    ['下周二上午十点', '2027-06-22T10:00'],
    ['大后天', '2027-06-19'],
    ['pojutrze o wpół do trzeciej', '2027-06-18T14:30'],
    ['w przyszly wtorek o 9', '2027-06-22T09:00'],
    ['drugiego lipca', '2027-07-02'],
    ['the Friday before Easter', '2028-04-14'],
    ['two weeks and three days from now', '2027-07-03'],
    ['tomorrow 745pm', '2027-06-17T19:45'],
    ['this time next week', '2027-06-23'],
    ['明天差十分四点', '2027-06-17T15:50'],
    ['12 VII', '2027-07-12'],
    ['w czwartek urywam się po południu', '2027-06-17T12:00'],
    ['2 lipca, biorę ten dzień', '2027-07-02'],
  ])('starts "%s" at %s', (text, start) => {
    const time = resolveTime(text, NOW, 'future');
    expect(wallTime(time.start.withTimeZone(NOW.timeZoneId)).replace('T00:00', '')).toBe(start);
  });

  test.each([
    ['Friday 2-4pm', '2027-06-18T14:00', '2027-06-18T16:00'],
    ['tomorrow at 11 for 45 minutes', '2027-06-17T11:00', '2027-06-17T11:45'],
    ['from 28 June to 2 July', '2027-06-28', '2027-07-03'],
    ['Thursday and Friday', '2027-06-17', '2027-06-19'],
    ['last month', '2027-05-01', '2027-06-01'],
    ['the rest of the month', '2027-06-16', '2027-07-01'],
    ['the week of the 24th', '2027-06-21', '2027-06-28'],
    ['from 5 to 9 next month', '2027-07-05', '2027-07-10'],
    ['Monday 1 to 3pm next week', '2027-06-21T13:00', '2027-06-21T15:00'],
    ['7月5日到9日', '2027-07-05', '2027-07-10'],
    ['去年', '2026-01-01', '2027-01-01'],
    ['na 5-9 lipca', '2027-07-05', '2027-07-10'],
    ['od 5 do 9 lipca', '2027-07-05', '2027-07-10'],
    ['w zeszłym tygodniu', '2027-06-07', '2027-06-14'],
  ])('reads "%s" as a range with its end excluded', (text, start, end) => {
    expect(resolved(text)).toEqual([start, end]);
  });

  test.each([
    ['Monday', '2027-06-21', '2027-06-14'],
    ['in October', '2027-10-01', '2026-10-01'],
    ['周五', '2027-06-18', '2027-06-11'],
    ['3 marca', '2028-03-03', '2027-03-03'],
  ])('places "%s" in the direction asked for', (text, ahead, behind) => {
    expect([resolved(text, 'future')[0], resolved(text, 'past')[0]]).toEqual([ahead, behind]);
  });

  test.each([
    '',
    'soon',
    'in 30 seconds',
    'may I come in',
    '31 June',
    'at 27:00',
    'Monday or Thursday',
    '2月30日',
    '31 kwietnia',
  ])('refuses "%s"', (text) => expect(resolved(text)).toBeUndefined());

  test('gives a day on which the clocks change its true length', () => {
    const { start, end } = resolveTime('31 October 2027', NOW);
    expect(start.until(end).total('hours')).toBe(25);
  });

  test('never throws, and never ends a time before it starts', async () => {
    const words = fc.constantFrom(
      ...'0 3 31 99 2027 9999 12:30 1/2 - , at to from for last next ago in Friday May week hours pm 下 周 月 点 半 三 到 od do za temu maja'.split(
        ' ',
      ),
    );
    await fc.assert(
      fc.property(fc.array(words, { maxLength: 7 }), (parts) => {
        const time = resolveTime(parts.join(' '), NOW);
        return !time || Temporal.ZonedDateTime.compare(time.start, time.end) <= 0;
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
