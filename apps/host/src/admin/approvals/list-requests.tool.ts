import { DECIDED_LATELY_DAYS, type OwnRequest, ownRequestSchema, ownRequestsSchema } from '@atrium/contracts';
import { defineList, OWN_REQUEST_COLUMNS, pageOf } from '@atrium/mcp-kit';
import { format, sentences } from '@atrium/messages';
import { z } from 'zod';
import { Catalog } from '../../servers/catalog.js';
import { messages as toolMessages } from '../../servers/messages.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { hasNothing } from '../../servers/tool-reply.js';
import { listRequestsExamples } from './list-requests.examples.js';
import { messages } from './messages.js';

/** Those that wait first, and the latest first. */
function inOrder(a: OwnRequest, b: OwnRequest): number {
  return (
    Number(b.waiting) - Number(a.waiting) ||
    Date.parse(b.since) - Date.parse(a.since) ||
    a.id.localeCompare(b.id)
  );
}

export const listRequests = defineList({
  name: 'requests_list',
  title: messages.myRequests(),
  description: `The status of the caller's own requests in all departments, such as leave, attendance corrections, claims and help desk requests: those that wait, then those decided in the last ${DECIDED_LATELY_DAYS} days.`,
  permission: ['employee'],
  atriumOnly: true,
  page: { group: 'own', order: 1, figures: [{ of: 'waiting', label: messages.ownWaiting() }] },
  ...listRequestsExamples,
  output: {
    requests: z.array(ownRequestSchema),
    waiting: z.number(),
    decided: z.number(),
    unavailable: z.array(z.string()),
  },
  rows: 'requests',
  columns: OWN_REQUEST_COLUMNS,
  rowButtons: (row) => row.followUps ?? [],
  blocks: (rows, { requests }) => [requests.length > 0 && rows],
  text({ waiting, decided, unavailable }) {
    const counts = { waiting, decided, days: DECIDED_LATELY_DAYS };
    return sentences(
      unavailable.length > 0
        ? messages.ownElsewhere({ ...counts, servers: format.list(unavailable) })
        : messages.own(counts),
      ...unavailable.map((server) => toolMessages.down({ server })),
    );
  },
  inject: { catalog: Catalog, toolCaller: ToolCaller },
  async load(query, { caller }, { catalog, toolCaller }) {
    const { items, unavailable } = await catalog.gather(
      caller,
      (tool) => tool.listsOwnRequests,
      async (tool) => {
        const reply = await toolCaller.call(caller, tool, {});
        if (reply.status === 'refused') return hasNothing(reply) ? [] : undefined;
        return reply.status === 'ok' ? ownRequestsSchema.safeParse(reply.data).data?.requests : undefined;
      },
    );
    const waiting = items.filter((request) => request.waiting).length;
    return {
      requests: pageOf(items.toSorted(inOrder), query),
      waiting,
      decided: items.length - waiting,
      unavailable,
    };
  },
});
