import { readCalendar } from './ics.js';

async function periods(...events: string[]) {
  const text = `BEGIN:VCALENDAR\n${events.map((event) => `BEGIN:VEVENT\nUID:1\n${event.replaceAll(' ', '\n')}\nEND:VEVENT\n`).join('')}END:VCALENDAR\n`;
  const [event] = await readCalendar(text, 2026);
  return Array.isArray(event?.periods)
    ? event.periods.map(({ from, to }) => (from === to ? from : `${from}/${to}`))
    : 'rejected';
}

test('a yearly rule keeps to its exceptions, and ends ten years ahead', async () => {
  const days = await periods(
    'DTSTART;VALUE=DATE:19901122 RRULE:FREQ=YEARLY;BYMONTH=11;BYDAY=4TH EXDATE;VALUE=DATE:20271125',
    'RECURRENCE-ID;VALUE=DATE:20281123 DTSTART;VALUE=DATE:20281124',
  );
  expect(days.slice(0, 3)).toEqual(['2025-11-27', '2026-11-26', '2028-11-24']);
  expect(days.at(-1)).toBe('2036-11-27');
});

test.each([
  ['DTSTART;VALUE=DATE:20261230 DTEND;VALUE=DATE:20270102', ['2026-12-30/2027-01-01']],
  ['DTSTART;VALUE=DATE:20260501 DURATION:P2D', ['2026-05-01/2026-05-02']],
  ['DTSTART:20260501', ['2026-05-01']],
  ['DTSTART:20260430T160000Z DTEND:20260501T160000Z', ['2026-05-01']],
  ['SUMMARY:补班 DTSTART:20260509T090000 DTEND:20260509T180000', ['2026-05-09']],
  ['DTSTART;VALUE=DATE:20260230', 'rejected'],
  ['DTSTART;VALUE=DATE:20260101 RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', 'rejected'],
  ['DTSTART;VALUE=DATE:20260101 RRULE:FREQ=DAILY', 'rejected'],
])('the event %s gives %j', async (event, expected) => {
  expect(await periods(event)).toEqual(expected);
});
