import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { eachDay, Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import { officeField } from '../rooms/fields.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { WEEK } from '../rooms/opening-hours.js';
import { asColumns, daysFrom, type Period } from '../rooms/period.js';
import { officeSchema, roomSchema } from '../rooms/room.js';
import { weekday } from '../rooms/room-rules.js';
import { RoomSearch, type Site } from '../rooms/room-search.js';
import { messages } from './messages.js';
import { noRoomsYet } from './no-rooms.js';
import { FIRST_HOUR, hourLabel, hoursFrom, LAST_HOUR } from './working-hours.js';
import { getUtilisationExamples } from './utilisation.examples.js';
import { refuse } from './refusals.js';

const USUAL_DAYS = 28;
const MOST_DAYS = 366;
const FRIDAY = 5;
const HOURS = hoursFrom(FIRST_HOUR, LAST_HOUR);

const measure = (share: number): { value: number; text: Message } => ({
  value: share,
  text: messages.percent({ share }),
});

const getUtilisation = defineTool({
  name: 'facilities_get_utilisation',
  title: messages.utilisation(),
  description: "Shows how much of the time an office's rooms were booked, by weekday and hour and by room.",
  permission: ['facilities'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 50 },
  ...getUtilisationExamples,
  input: z.object({
    from: field.date(roomMessages.from(), 'By default four weeks before the end').optional(),
    to: field.date(roomMessages.to(), 'By default yesterday', { endOf: 'from' }).optional(),
    office: officeField,
  }),
  output: z.object({
    office: officeSchema.nullable(),
    from: z.string(),
    to: z.string(),
    /** Each share is from 0 to 1. This one and the rooms' count Monday to Friday. */
    share: z.number(),
    rooms: z.array(roomSchema.extend({ share: z.number() })),
    weekdays: z.array(
      z.object({ day: z.number(), hours: z.array(z.object({ hour: z.number(), share: z.number() })) }),
    ),
  }),
  present({ office, from, to, share, rooms, weekdays }) {
    if (!office) return noRoomsYet(messages.utilisation());
    const values = {
      office: office.name,
      days: format.dates(from, to),
      hours: `${hourLabel(FIRST_HOUR)}–${hourLabel(LAST_HOUR)}`,
    };
    return {
      text: messages.used({ ...values, percent: measure(share).text }),
      card: {
        title: messages.utilisation(),
        subtitle: messages.inOffice(values),
        blocks: [
          {
            type: 'heatmap',
            label: messages.byHour(),
            columns: HOURS.map(hourLabel),
            rows: weekdays.map(({ day, hours }) => ({
              label: weekday(day),
              cells: hours.map((each) => measure(each.share)),
            })),
          },
          {
            type: 'bars',
            label: messages.byRoom(values),
            items: rooms.map((room) => ({ label: room.name, ...measure(room.share) })),
          },
        ],
      },
    };
  },
});

interface Use {
  roomId: string;
  day: number;
  hour: number;
  /** Booked hours, over all the weeks. */
  booked: number;
}

function bookedHours(db: Db, { office, rooms }: Site, period: Period): Promise<Use[]> {
  const { startsAt, endsAt } = asColumns(period);
  return db.$queryRaw<Use[]>`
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

function shareOf(uses: Use[], availableHours: number): number {
  const booked = uses.reduce((total, use) => total + use.booked, 0);
  return availableHours === 0 ? 0 : Math.round((booked / availableHours) * 1000) / 1000;
}

@Injectable()
export class Utilisation {
  constructor(private readonly search: RoomSearch) {}

  @Tool(getUtilisation)
  async get(
    input: InputOf<typeof getUtilisation>,
    context: Context,
  ): Promise<OutputOf<typeof getUtilisation>> {
    const site = await this.search.site(context, input.office);
    const timeZone = site?.office.timeZone ?? context.caller.timeZone;
    const yesterday = context.now.withTimeZone(timeZone).toPlainDate().subtract({ days: 1 }).toString();
    const to = input.to ?? (input.from && input.from > yesterday ? input.from : yesterday);
    const last = Temporal.PlainDate.from(to);
    const first = input.from ? Temporal.PlainDate.from(input.from) : last.subtract({ days: USUAL_DAYS - 1 });
    const range = { from: first.toString(), to };
    const period = daysFrom(range.from, to, timeZone);
    if (first.until(last).days >= MOST_DAYS) {
      throw refuse.rangeTooLong({ days: MOST_DAYS });
    }
    if (!site) return { office: null, ...range, share: 0, rooms: [], weekdays: [] };

    const days = eachDay(first, last).map(({ dayOfWeek }) => dayOfWeek);
    const uses = (await bookedHours(context.db, site, period)).filter(({ hour }) => HOURS.includes(hour));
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
      office: site.office,
      ...range,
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
}
