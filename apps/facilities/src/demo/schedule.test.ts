import { demoPeople } from '@atrium/demo-company';
import { Temporal } from '@atrium/time';
import { KEPT_FREE, ROOMS } from './rooms.js';
import { demoSchedule } from './schedule.js';

// In mid-meeting, on a leap day, and while the clocks change.
test.each(['2026-07-15T09:10Z', '2028-02-29T23:59Z', '2026-10-25T01:00Z'])('the demo from %s', (text) => {
  const start = Temporal.Instant.from(text);
  const people = demoPeople(start);
  const { meetings } = demoSchedule(people, start);
  expect(JSON.stringify(demoSchedule(people, start).meetings)).toBe(JSON.stringify(meetings));

  const overlapping = [
    ...Map.groupBy(
      meetings.toSorted((a, b) => +a.startsAt - +b.startsAt),
      ({ roomId }) => roomId,
    ).values(),
  ].flatMap((inRoom) =>
    inRoom.filter(({ startsAt }, index) => startsAt < (inRoom[index - 1]?.endsAt ?? startsAt)),
  );
  expect(overlapping).toEqual([]);

  const ahead = meetings.filter(({ endsAt }) => endsAt.getTime() > start.epochMilliseconds);
  const spared = new Set(
    [...people.filter(({ featured }) => featured), ...ROOMS.filter(({ name }) => KEPT_FREE.has(name))].map(
      ({ id }) => id,
    ),
  );
  expect(ahead.length).toBeGreaterThan(100);
  expect(
    ahead.filter(({ roomId, organizerId, attendeeIds }) =>
      [roomId, organizerId, ...attendeeIds].some((id) => spared.has(id)),
    ),
  ).toEqual([]);
});
