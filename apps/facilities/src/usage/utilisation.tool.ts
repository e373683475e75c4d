import { defineTool, field } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { officeField } from '../rooms/fields.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { daysFrom } from '../rooms/period.js';
import { weekday } from '../rooms/room-rules.js';
import { RoomSearch } from '../rooms/room-search.js';
import { officeSchema } from '../rooms/room.js';
import { FIRST_HOUR, hourLabel, LAST_HOUR, noRoomsYet } from './charts.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { getUtilisationExamples } from './utilisation.examples.js';
import { HOURS, sharesOf, sharesSchema } from './utilisation.js';

const USUAL_DAYS = 28;
const MOST_DAYS = 366;

const measure = (share: number): { value: number; text: Message } => ({
  value: share,
  text: messages.percent({ share }),
});

export const getUtilisation = defineTool({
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
    ...sharesSchema.shape,
  }),
  inject: { search: RoomSearch },
  async run(input, context, { search }) {
    const site = await search.site(context, input.office);
    const timeZone = site?.office.timeZone ?? context.caller.timeZone;
    const yesterday = context.now.withTimeZone(timeZone).toPlainDate().subtract({ days: 1 }).toString();
    const to = input.to ?? (input.from && input.from > yesterday ? input.from : yesterday);
    const last = Temporal.PlainDate.from(to);
    const first = input.from ? Temporal.PlainDate.from(input.from) : last.subtract({ days: USUAL_DAYS - 1 });
    const range = { from: first.toString(), to };
    const period = daysFrom(range.from, to, timeZone);
    if (first.until(last).days >= MOST_DAYS) throw refuse.rangeTooLong({ days: MOST_DAYS });
    if (!site) return { office: null, ...range, share: 0, rooms: [], weekdays: [] };
    return { office: site.office, ...range, ...(await sharesOf(context.db, site, period)) };
  },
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
