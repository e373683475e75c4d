import {
  button,
  defineTool,
  type FollowUpDraft,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { equipmentLabels } from '../rooms/equipment.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { rulesOf } from '../rooms/room-rules.js';
import { listRoomsExamples } from './list-rooms.examples.js';
import { type ListedRoom, listedRoomSchema, roomArguments } from './listed-room.js';
import { messages } from './messages.js';

function rowActions(room: ListedRoom): FollowUpDraft[] {
  const values = Object.fromEntries(
    Object.entries(roomArguments(room)).filter(([, value]) => value !== null),
  );
  return [
    button(messages.edit(), 'facilities_edit_room', values),
    button(messages.close(), 'facilities_close_room', { room: room.name, office: room.office.code }),
    button(messages.remove(), 'facilities_remove_room', { id: room.id }),
  ];
}

export const listRooms = defineTool({
  name: 'facilities_list_rooms',
  title: messages.rooms(),
  description: 'Lists the meeting rooms as they are set up: ids, seats, equipment, opening hours and limits.',
  permission: ['facilities'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 30, setupStep: 50 },
  ...listRoomsExamples,
  input: z.object(tableInput(['name', 'office', 'seats'], 'office')),
  output: z.object({ rooms: z.array(listedRoomSchema), ...pagingOutput }),
  async run(input, { db }) {
    const window = tableWindow(input);
    const { contains, sortBy, direction, skip, take } = window;
    const text = { contains, mode: 'insensitive' } as const;
    const found = await db.room.findMany({
      where: {
        removedAt: null,
        OR: input.search
          ? [{ name: text }, { office: { name: text } }, { aliases: { has: input.search } }]
          : undefined,
      },
      include: { office: true },
      orderBy: [
        sortBy === 'office' ? { office: { name: direction } } : { [sortBy]: direction },
        { name: 'asc' },
        { id: 'asc' },
      ],
      skip,
      take,
    });
    const { rows: rooms, nextCursor } = toTablePage(found, window);
    return { rooms, nextCursor };
  },
  present: ({ rooms, nextCursor }, { input }) => ({
    text: messages.listed({ count: rooms.length }),
    card: {
      title: messages.rooms(),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: roomMessages.room(), sort: 'name' },
            { label: roomMessages.office(), sort: 'office' },
            { label: roomMessages.seats(), sort: 'seats', numeric: true },
            { label: roomMessages.equipment() },
            { label: roomMessages.rules() },
          ],
          rows: rooms.map((room) => ({
            cells: [
              room.name,
              room.office.name,
              String(room.seats),
              format.list(equipmentLabels(room.equipment)),
              rulesOf(room),
            ],
            followUps: rowActions(room),
          })),
        },
      ],
      followUps: [
        button(messages.addRoom(), 'facilities_add_room'),
        ...showMore('facilities_list_rooms', input, nextCursor),
      ],
    },
  }),
});
