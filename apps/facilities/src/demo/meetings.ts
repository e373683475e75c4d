import type { Localized } from '@atrium/contracts';
import { type DemoPerson, Random, stableId } from '@atrium/demo-company';
import { DAY_MS, eachDay, HOUR_MS, type Temporal } from '@atrium/time';
import type { Room } from '../generated/prisma/client.js';
import { KEPT_FREE, OFFICES, ROOMS } from './rooms.js';

export interface Meeting {
  id: string;
  bookingId: string;
  roomId: string;
  organizerId: string;
  attendeeIds: string[];
  title: string;
  private: boolean;
  people: number;
  seriesZone?: string;
  createdAt: Date;
  startsAt: Date;
  endsAt: Date;
  releasedAt?: Date;
}

const TITLES: Localized<string[]> = {
  en: [
    'Team sync',
    'Sprint planning',
    'Design review',
    'Customer call',
    'Interview',
    'Retrospective',
    'Budget review',
    'Orion check-in',
    'Onboarding',
  ],
  zh: [
    '团队周会',
    '迭代计划会',
    '设计评审',
    '客户电话会',
    '面试',
    '复盘会',
    '预算评审',
    'Orion 项目同步',
    '新人培训',
  ],
  pl: [
    'Spotkanie zespołu',
    'Planowanie sprintu',
    'Przegląd projektu',
    'Rozmowa z klientem',
    'Rekrutacja',
    'Retrospektywa',
    'Przegląd budżetu',
    'Status projektu Orion',
    'Wdrożenie',
  ],
};

const HALF_HOUR_MS = HOUR_MS / 2;
const HALF_HOURS_OPEN = 16;
const LENGTHS_IN_HALF_HOURS = [1, 2, 2, 2, 3, 4];
const DAYS_AHEAD = 14;
const FRIDAY = 5;

function dayInRoom(
  room: Room,
  day: string,
  opensAt: number,
  staff: DemoPerson[],
  startMs: number,
): Meeting[] {
  const random = new Random(`meetings/${room.id}/${day}`);
  const meetings: Meeting[] = [];
  for (let slot = random.between(0, 6); slot < HALF_HOURS_OPEN; slot += random.between(0, 8)) {
    const startsAt = opensAt + slot * HALF_HOUR_MS;
    slot = Math.min(slot + random.pick(LENGTHS_IN_HALF_HOURS), HALF_HOURS_OPEN);
    const endsAt = opensAt + slot * HALF_HOUR_MS;
    const organizer = random.pick(staff);
    const isSpared = (person: DemoPerson): boolean =>
      endsAt > startMs && (person.featured || person.lastDay !== null);
    if (isSpared(organizer) || (endsAt > startMs && KEPT_FREE.has(room.name))) continue;
    const id = stableId(`booking/${room.id}/${startsAt}`);
    const people = random.between(Math.ceil(room.seats / 2), room.seats);
    const invited = Array.from({ length: Math.min(random.between(0, 3), people - 1) }, () =>
      random.pick(staff),
    );
    meetings.push({
      id,
      bookingId: id,
      roomId: room.id,
      organizerId: organizer.id,
      attendeeIds: [...new Set(invited)]
        .filter((person) => person !== organizer && !isSpared(person))
        .map((person) => person.id),
      title: random.pick(TITLES[organizer.locale]),
      private: random.chance(0.08),
      people,
      createdAt: new Date(Math.min(startsAt - random.between(1, 7) * DAY_MS, startMs)),
      startsAt: new Date(startsAt),
      endsAt: new Date(endsAt),
    });
  }
  return meetings;
}

/** Weekday meetings in office hours, from a year before the start to two weeks after it. */
export function singleMeetings(people: DemoPerson[], start: Temporal.Instant): Meeting[] {
  return OFFICES.flatMap(({ code, timeZone }) => {
    const today = start.toZonedDateTimeISO(timeZone).toPlainDate();
    const rooms = ROOMS.filter(({ officeCode }) => officeCode === code);
    const locals = people.filter(({ office }) => office.code === code);
    return eachDay(today.subtract({ years: 1 }), today.add({ days: DAYS_AHEAD }))
      .filter(({ dayOfWeek }) => dayOfWeek <= FRIDAY)
      .flatMap((date) => {
        const day = date.toString();
        const opensAt = date.toZonedDateTime({ timeZone, plainTime: '09:00' }).epochMilliseconds;
        const staff = locals.filter(({ firstDay, lastDay }) => firstDay <= day && day <= (lastDay ?? day));
        return rooms.flatMap((room) => dayInRoom(room, day, opensAt, staff, start.epochMilliseconds));
      });
  });
}
