import { Directory } from '@atrium/directory';
import { button, defineList, pageOf } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as queueMessages } from '../queues/messages.js';
import { toHandle } from './access.js';
import { buttons, TOOLS } from './buttons.js';
import { matching } from './filters.js';
import { messages } from './messages.js';
import { statusText, summariesOf, summarySchema } from './summary.js';

/** Either side shows, closes and reopens a request, so chat looks for "the printer ticket" among both. */
export const findRequests = defineList({
  name: TOOLS.find,
  title: messages.requests(),
  description: "Finds help desk requests: the caller's own, and then those in any queue that they handle.",
  permission: 'signed-in',
  atriumOnly: true,
  sort: { by: ['updatedAt'], default: '-updatedAt' },
  output: { requests: z.array(summarySchema.extend({ isOwn: z.boolean() })) },
  rows: 'requests',
  columns: [
    { label: messages.request(), cell: (row) => `#${row.number} ${row.about}` },
    { label: messages.from(), cell: (row) => row.asker },
    { label: queueMessages.queue(), cell: (row) => row.queueName },
    { label: messages.status(), cell: statusText },
  ],
  buttons: () => [button(messages.newRequest(), TOOLS.open)],
  rowButtons: (row) => [
    buttons.view(row),
    buttons.reply(row),
    row.status !== 'closed' && buttons.close(row),
    row.status !== 'open' && buttons.reopen(row),
  ],
  text: ({ requests }) => messages.listed({ count: requests.length }),
  inject: { directory: Directory },
  async load(query, context, { directory }) {
    const { db, caller } = context;
    const among = {
      include: { queue: true },
      orderBy: [{ status: 'asc' as const }, { updatedAt: query.direction }, { id: 'asc' as const }],
      take: query.skip + query.take,
    };
    const OR = matching(query);
    const own = caller.employeeId
      ? await db.helpRequest.findMany({ ...among, where: { askerId: caller.employeeId, OR } })
      : [];
    const handled = await db.helpRequest.findMany({ ...among, where: { ...(await toHandle(context)), OR } });
    const summaries = await summariesOf(context, directory, pageOf([...own, ...handled], query));
    return { requests: summaries.map((each) => ({ ...each, isOwn: own.some(({ id }) => id === each.id) })) };
  },
});
