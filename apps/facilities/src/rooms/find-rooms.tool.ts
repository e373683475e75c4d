import {
  type BlockDraft,
  button,
  defineTool,
  note,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { Availability } from './availability.js';
import { equipmentLabels } from './equipment.js';
import { needFields, timeFields } from './fields.js';
import { findRoomsExamples } from './find-rooms.examples.js';
import { messages } from './messages.js';
import { asResult, readPeriod, requireBookable, when } from './period.js';
import { describedRoomSchema, hasRules, rulesOf } from './room-rules.js';
import { RoomSearch } from './room-search.js';
import { officeSchema, roomSchema } from './room.js';

export const findRooms = defineTool({
  name: 'facilities_find_rooms',
  title: messages.findRooms(),
  description:
    'Lists the meeting rooms that are free for a whole period, smallest first, or the nearest other times if none is. It books nothing.',
  permission: 'signed-in',
  effect: 'read',
  ...findRoomsExamples,
  input: z.object({ ...timeFields, ...needFields, ...pagingInput }),
  output: z.object({
    office: officeSchema,
    start: z.string(),
    end: z.string(),
    /** On all pages. */
    count: z.number(),
    rooms: z.array(describedRoomSchema),
    otherTimes: z.array(z.object({ room: roomSchema, start: z.string(), end: z.string() })),
    ...pagingOutput,
  }),
  inject: { search: RoomSearch },
  async run(input, context, { search }) {
    const { office, suitable } = await search.shortlist(context, input);
    const period = readPeriod(context, input);
    requireBookable(context.now, period);
    const free = await Availability.freeOf(context, suitable, [period]);
    const offers =
      free.length > 0
        ? []
        : (await Availability.during(context, suitable, [period])).otherTimes(suitable, period);
    const otherTimes = offers.map((offer) => ({ room: offer.room, ...asResult(offer.period) }));
    const skip = readCursor(input.cursor, z.int32().nonnegative()) ?? 0;
    const { rows: rooms, nextCursor } = toPage(free.slice(skip), input.limit, () => skip + input.limit);
    return { office, ...asResult(period), count: free.length, rooms, otherTimes, nextCursor };
  },
  present(found, { input }) {
    const { rooms } = found;
    const request = { ...input, cursor: undefined, limit: undefined };
    const values = { office: found.office.name, when: when(found) };
    const table: BlockDraft = {
      type: 'table',
      columns: [
        { label: messages.room() },
        { label: messages.seats(), numeric: true },
        { label: messages.equipment() },
        ...(rooms.some(hasRules) ? [{ label: messages.rules() }] : []),
      ],
      rows: rooms.map((room) => ({
        cells: [
          room.name,
          String(room.seats),
          format.list(equipmentLabels(room.equipment)),
          ...(rooms.some(hasRules) ? [rulesOf(room)] : []),
        ],
        followUps: [button(messages.book(), 'facilities_book_room', { ...request, room: room.name })],
      })),
    };
    const names = format.list(rooms.map(({ name }) => name));
    const text =
      rooms.length > 0
        ? messages.found({ ...values, count: found.count, rooms: names })
        : messages.noneFree(values);
    return {
      text,
      card: {
        title: messages.freeRooms(),
        subtitle: messages.roomAt({ room: values.office, when: values.when }),
        blocks: [rooms.length > 0 ? table : note(text, 'warning')],
        followUps: [
          ...found.otherTimes.map(({ room, ...period }) =>
            button(messages.roomAt({ room: room.name, when: when(period) }), 'facilities_book_room', {
              ...request,
              ...period,
              room: room.name,
            }),
          ),
          ...showMore('facilities_find_rooms', input, found.nextCursor),
        ],
      },
    };
  },
});
