import {
  type BlockDraft,
  defineTool,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  Tool,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { Availability } from './availability.js';
import { equipmentLabels } from './equipment.js';
import { needFields, timeFields } from './fields.js';
import { messages } from './messages.js';
import { asResult, readPeriod, requireBookable, when } from './period.js';
import { officeSchema, roomSchema } from './room.js';
import { describedRoomSchema, hasRules, rulesOf } from './room-rules.js';
import { RoomSearch } from './room-search.js';
import { findRoomsPhrases } from './find-rooms.phrases.js';

const findRooms = defineTool({
  name: 'facilities_find_rooms',
  title: messages.findRooms(),
  description:
    'Lists the meeting rooms that are free for a whole period, smallest first, or the nearest other times if none is. It books nothing.',
  permission: 'signed-in',
  effect: 'read',
  examples: {
    en: [
      'Which rooms are free tomorrow at 10am?',
      'Find a meeting room for 8 people on Friday at 2pm',
      'Is there a room available this afternoon?',
      'Any free rooms right now?',
      'Show available conference rooms on Monday from 9 to 11',
      'What is open for a meeting of five at noon?',
      'Is Atlas free at 4pm?',
      'Look for a room with a projector on Wednesday morning',
      'Check room availability for tomorrow at 13:00',
      'Where can we meet at 11 today?',
      'Do we have an empty room with video in Shanghai at 3?',
      'Search for a vacant meeting space for twelve',
      'Are all the rooms taken at 2?',
      'Is anything free for five at 3?',
      'Find us a place to meet on Monday at 10',
      'Are any meeting rooms open between 1 and 2?',
    ],
    zh: [
      '明天上午10点有哪些会议室空着？',
      '找一间周五下午两点能坐8个人的会议室',
      '今天下午还有空的会议室吗',
      '现在有没有空闲会议室',
      '查一下周一9点到11点可用的会议室',
      'Atlas 下午4点有人用吗',
      '周三上午哪个带投影仪的房间没人',
      '看看明天下午会议室的空闲情况',
      '中午五个人开会，哪里有地方',
      '上海办公室三点有能开视频会议的房间吗',
      '两点的会议室都被占了吗',
      '后天还有哪些会议室可以订',
    ],
    pl: [
      'Które sale są wolne jutro o 10:00?',
      'Znajdź salę dla 8 osób w piątek o 14',
      'Czy jest jakaś wolna sala dziś po południu?',
      'Jakie salki są teraz dostępne?',
      'Pokaż dostępne sale konferencyjne w poniedziałek od 9 do 11',
      'Czy Atlas jest wolny o 16?',
      'Poszukaj sali z rzutnikiem na środę rano',
      'Sprawdź dostępność sal jutro o 13',
      'Gdzie możemy się spotkać dziś o 11?',
      'Jest coś wolnego dla pięciu osób w południe?',
      'Szukam pustej salki z wideo na 15:00',
      'Czy wszystkie sale są zajęte o 14?',
    ],
  },
  phrases: findRoomsPhrases,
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
        followUps: [
          {
            label: messages.book(),
            tool: 'facilities_book_room',
            arguments: { ...request, room: room.name },
          },
        ],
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
        blocks: [rooms.length > 0 ? table : { type: 'note', text, tone: 'warning' }],
        followUps: [
          ...found.otherTimes.map(({ room, ...period }) => ({
            label: messages.roomAt({ room: room.name, when: when(period) }),
            tool: 'facilities_book_room',
            arguments: { ...request, ...period, room: room.name },
          })),
          ...showMore('facilities_find_rooms', input, found.nextCursor),
        ],
      },
    };
  },
});

@Injectable()
export class FindRooms {
  constructor(private readonly search: RoomSearch) {}

  @Tool(findRooms)
  async find(input: InputOf<typeof findRooms>, context: Context): Promise<OutputOf<typeof findRooms>> {
    const { office, suitable } = await this.search.shortlist(context, input);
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
  }
}
