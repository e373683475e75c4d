import type { Localized } from '@atrium/contracts';
import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import { type Temporal, toTimeColumn } from '@atrium/time';
import type { Closure, Room } from '../generated/prisma/client.js';
import { type Meeting, singleMeetings } from './meetings.js';
import { KEPT_FREE, OFFICES, ROOMS } from './rooms.js';

const STAND_UP: Localized = { en: 'Weekly stand-up', zh: '每周站会', pl: 'Cotygodniowy stand-up' };
const WEEKS_BEFORE = 8;
const WEEKS_IN_ALL = 12;
const SKIPPED_WEEK = 5;

/** A room, the weeks from the start's own, the weekday, and why it is closed on that day. */
const CLOSED: [string, number, number, string][] = [
  ['Tatra', -6, 5, 'Malowanie ścian'],
  ['Vistula', 1, 4, 'Wymiana projektora'],
  ['Yangtze', 1, 3, '空调检修'],
  ['Hudson', 2, 1, 'Carpet cleaning'],
];

function mondayIn(room: Room, start: Temporal.Instant): Temporal.ZonedDateTime {
  const office = OFFICES.find(({ code }) => code === room.officeCode);
  const today = start.toZonedDateTimeISO(office?.timeZone ?? 'UTC').startOfDay();
  return today.subtract({ days: today.dayOfWeek - 1 });
}

/** A team's weekly meeting, just before the day's other meetings begin. */
function standUps(room: Room, people: DemoPerson[], start: Temporal.Instant): Meeting[] {
  const random = new Random(`series/${room.id}`);
  const first = mondayIn(room, start)
    .add({ days: random.between(0, 4) })
    .subtract({ weeks: WEEKS_BEFORE })
    .withPlainTime('08:30');
  const staff = people.filter(
    ({ office, featured, firstDay, lastDay }) =>
      office.code === room.officeCode && !featured && !lastDay && firstDay < first.toPlainDate().toString(),
  );
  const organizer = random.pick(staff);
  const team = staff
    .filter((person) => person !== organizer && person.department === organizer.department)
    .slice(0, room.seats - 1);
  const bookingId = stableId(`series/${room.id}`);
  return Array.from({ length: WEEKS_IN_ALL }, (_, weeks) => {
    const begins = first.add({ weeks });
    return {
      id: stableId(`${bookingId}/${weeks}`),
      bookingId,
      roomId: room.id,
      organizerId: organizer.id,
      attendeeIds: team.map(({ id }) => id),
      title: STAND_UP[organizer.locale],
      private: false,
      people: team.length + 1,
      seriesZone: first.timeZoneId,
      createdAt: toTimeColumn(first.subtract({ days: 3 })),
      startsAt: toTimeColumn(begins),
      endsAt: toTimeColumn(begins.add({ minutes: 30 })),
      releasedAt: weeks === SKIPPED_WEEK ? toTimeColumn(begins.subtract({ days: 1 })) : undefined,
    };
  });
}

function closuresOf(room: Room, start: Temporal.Instant): Closure[] {
  return CLOSED.filter(([name]) => name === room.name).map(([, weeks, weekday, reason]) => {
    const day = mondayIn(room, start).add({ days: weeks * 7 + weekday - 1 });
    return {
      id: stableId(`closure/${room.id}/${weeks}`),
      officeCode: room.officeCode,
      roomId: room.id,
      startsAt: toTimeColumn(day.withPlainTime('08:00')),
      endsAt: toTimeColumn(day.withPlainTime('18:00')),
      reason,
    };
  });
}

export function demoSchedule(
  people: DemoPerson[],
  start: Temporal.Instant,
): { meetings: Meeting[]; closures: Closure[] } {
  const closures = ROOMS.flatMap((room) => closuresOf(room, start));
  const series = ROOMS.filter(({ name }) => !KEPT_FREE.has(name)).flatMap((room) =>
    standUps(room, people, start),
  );
  const isClosed = ({ roomId, startsAt, endsAt }: Meeting): boolean =>
    closures.some(
      (closure) => closure.roomId === roomId && closure.startsAt < endsAt && startsAt < closure.endsAt,
    );
  return {
    meetings: [...singleMeetings(people, start), ...series].filter((meeting) => !isClosed(meeting)),
    closures,
  };
}
