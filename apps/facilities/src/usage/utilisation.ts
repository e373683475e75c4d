import { eachDay } from '@atrium/time';
import { z } from 'zod';
import type { Db } from '../db.js';
import { WEEK } from '../rooms/opening-hours.js';
import { asColumns, type Period } from '../rooms/period.js';
import type { Site } from '../rooms/room-search.js';
import { roomSchema } from '../rooms/room.js';
import { FIRST_HOUR, hoursFrom, LAST_HOUR } from './charts.js';

const FRIDAY = 5;
export const HOURS = hoursFrom(FIRST_HOUR, LAST_HOUR);

export const sharesSchema = z.object({
  /** Each share is from 0 to 1. This one and the rooms' count Monday to Friday. */
  share: z.number(),
  rooms: z.array(roomSchema.extend({ share: z.number() })),
  weekdays: z.array(
    z.object({ day: z.number(), hours: z.array(z.object({ hour: z.number(), share: z.number() })) }),
  ),
});

interface Usage {
  roomId: string;
  day: number;
  hour: number;
  /** Booked hours, over all the weeks. */
  booked: number;
}

function bookedHours(db: Db, { office, rooms }: Site, period: Period): Promise<Usage[]> {
  const { startsAt, endsAt } = asColumns(period);
  return db.$queryRaw<Usage[]>`
    WITH held AS (
      SELECT room_id, greatest(starts_at, ${startsAt}) AT TIME ZONE ${office.timeZone} AS begins,
             least(ends_at, ${endsAt}) AT TIME ZONE ${office.timeZone} AS ends
      FROM occurrences
      WHERE room_id = ANY(${rooms.map(({ id }) => id)}::uuid[]) AND released_at IS NULL
        AND ends_at > ${startsAt} AND starts_at < ${endsAt}
    )
    SELECT room_id::text AS "roomId", extract(isodow FROM slot)::int AS day, extract(hour FROM slot)::int AS hour,
           sum(extract(epoch FROM least(ends, slot + interval '1 hour') - greatest(begins, slot)))::float8 / 3600 AS booked
    FROM held, generate_series(date_trunc('hour', begins), ends - interval '1 second', interval '1 hour') AS slot
    GROUP BY 1, 2, 3`;
}

function shareOf(uses: Usage[], availableHours: number): number {
  const booked = uses.reduce((total, use) => total + use.booked, 0);
  return availableHours === 0 ? 0 : Math.round((booked / availableHours) * 1000) / 1000;
}

export async function sharesOf(db: Db, site: Site, period: Period): Promise<z.infer<typeof sharesSchema>> {
  const days = eachDay(period.start.toPlainDate(), period.end.toPlainDate().subtract({ days: 1 })).map(
    ({ dayOfWeek }) => dayOfWeek,
  );
  const uses = (await bookedHours(db, site, period)).filter(({ hour }) => HOURS.includes(hour));
  const onWeekdays = uses.filter(({ day }) => day <= FRIDAY);
  const inHour = Map.groupBy(uses, ({ day, hour }) => `${day} ${hour}`);
  const inRoom = Map.groupBy(onWeekdays, ({ roomId }) => roomId);
  const hoursPerRoom = days.filter((day) => day <= FRIDAY).length * HOURS.length;
  const byHour = (day: number): { hour: number; share: number }[] => {
    const available = days.filter((each) => each === day).length * site.rooms.length;
    return HOURS.map((hour) => ({
      hour,
      share: shareOf(inHour.get(`${day} ${hour}`) ?? [], available),
    }));
  };
  return {
    share: shareOf(onWeekdays, hoursPerRoom * site.rooms.length),
    rooms: site.rooms.map((room) => ({
      ...room,
      share: shareOf(inRoom.get(room.id) ?? [], hoursPerRoom),
    })),
    // A weekend day gets a row only if it was used.
    weekdays: WEEK.filter((day) =>
      day <= FRIDAY ? days.includes(day) : uses.some((use) => use.day === day),
    ).map((day) => ({ day, hours: byHour(day) })),
  };
}
