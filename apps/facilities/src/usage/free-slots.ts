import { Temporal } from '@atrium/time';
import type { Availability } from '../rooms/availability.js';
import { FURTHEST_DAYS, GRACE_MINUTES, isAfter, type Period } from '../rooms/period.js';
import type { Room } from '../rooms/room.js';
import { FIRST_HOUR, hoursFrom, LAST_HOUR } from './charts.js';

/** Tells what a room has free on a day of its office: each whole hour of the chart, or else its halves. */
export function freeSlots(
  availability: Availability,
  now: Temporal.ZonedDateTime,
  date: string,
  timeZone: string,
): (room: Room) => Period[] {
  const day = Temporal.PlainDate.from(date);
  const [earliest, latest] = [now.subtract({ minutes: GRACE_MINUTES }), now.add({ days: FURTHEST_DAYS })];
  const hours = hoursFrom(FIRST_HOUR, LAST_HOUR).map((hour) => {
    const start = day.toZonedDateTime({ timeZone, plainTime: { hour } });
    const [half, end] = [start.add({ minutes: 30 }), start.add({ hours: 1 })];
    return {
      whole: { start, end },
      halves: [
        { start, end: half },
        { start: half, end },
      ],
    };
  });
  return (room) => {
    const isFree = (period: Period): boolean =>
      isAfter(period.start, earliest) &&
      !isAfter(period.start, latest) &&
      !availability.obstacle(room, period);
    return hours.flatMap(({ whole, halves }) => (isFree(whole) ? [whole] : halves.filter(isFree)));
  };
}
