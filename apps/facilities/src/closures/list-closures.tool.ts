import { button, defineList, field } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { messages as bookingMessages } from '../bookings/messages.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { when } from '../rooms/period.js';
import { listClosuresExamples } from './closure.examples.js';
import { asClosureResult, closureSchema, whatIsClosed, WITH_ROOM_AND_OFFICE } from './closure.js';
import { messages } from './messages.js';

export const listClosures = defineList({
  name: 'facilities_list_closures',
  title: messages.closures(),
  description: 'Lists the times at which rooms are closed: those that are not over, unless asked for all.',
  permission: ['facilities'],
  atriumOnly: true,
  page: { group: 'admin', order: 40 },
  ...listClosuresExamples,
  filters: { past: field.flag(messages.includePast(), 'Also those that are over').optional() },
  sort: { by: ['start', 'office'], default: 'start' },
  output: { closures: z.array(closureSchema.extend({ over: z.boolean() })) },
  rows: 'closures',
  async load({ past, search, matches, sortBy, direction, skip, take }, { db, caller, now }) {
    const found = await db.closure.findMany({
      where: {
        endsAt: past ? undefined : { gt: toTimeColumn(now) },
        OR: search
          ? [{ reason: matches }, { room: { name: matches } }, { office: { name: matches } }]
          : undefined,
      },
      include: WITH_ROOM_AND_OFFICE,
      orderBy: [
        sortBy === 'office' ? { office: { name: direction } } : { startsAt: direction },
        { id: 'asc' },
      ],
      skip,
      take,
    });
    const closures = found.map((row) => ({
      ...asClosureResult(row, caller.timeZone),
      over: row.endsAt <= toTimeColumn(now),
    }));
    return { closures };
  },
  text: ({ closures }) => messages.listed({ count: closures.length }),
  columns: [
    { label: bookingMessages.when(), cell: when, sort: 'start' },
    { label: roomMessages.room(), cell: whatIsClosed },
    { label: roomMessages.office(), cell: ({ office }) => office.name, sort: 'office' },
    { label: messages.reason(), cell: ({ reason }) => reason },
  ],
  rowButtons: ({ id, over }) => [!over && button(messages.reopenRoom(), 'facilities_reopen_room', { id })],
  buttons: () => [button(messages.closeRoom(), 'facilities_close_room')],
});
