import {
  defineTool,
  type FollowUpDraft,
  type InputOf,
  type OutputOf,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { equipmentLabels } from '../rooms/equipment.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { rulesOf } from '../rooms/room-rules.js';
import { type ListedRoom, listedRoomSchema, roomArguments } from './listed-room.js';
import { messages } from './messages.js';
import { listRoomsExamples } from './list-rooms.examples.js';

function rowActions(room: ListedRoom): FollowUpDraft[] {
  const values = Object.fromEntries(
    Object.entries(roomArguments(room)).filter(([, value]) => value !== null),
  );
  return [
    { label: messages.edit(), tool: 'facilities_edit_room', arguments: values },
    {
      label: messages.close(),
      tool: 'facilities_close_room',
      arguments: { room: room.name, office: room.office.code },
    },
    { label: messages.remove(), tool: 'facilities_remove_room', arguments: { id: room.id } },
  ];
}

const listRooms = defineTool({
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
        { label: messages.addRoom(), tool: 'facilities_add_room', arguments: {} },
        ...showMore('facilities_list_rooms', input, nextCursor),
      ],
    },
  }),
});

@Injectable()
export class ListRooms {
  @Tool(listRooms)
  async list(input: InputOf<typeof listRooms>, { db }: Context): Promise<OutputOf<typeof listRooms>> {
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
  }
}
