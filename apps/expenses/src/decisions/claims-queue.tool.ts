import { Directory } from '@atrium/directory';
import { defineTool, field, pagingOutput, tableInput, tableWindow, toTablePage } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { openButton } from '../claims/claim-card.js';
import { amountOf, claimSchema, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Prisma } from '../generated/prisma/client.js';
import { messages as policyMessages } from '../policy/messages.js';
import { deciderButtons } from './buttons.js';
import { listQueueExamples } from './claims-queue.examples.js';
import { messages } from './messages.js';

const COLUMNS = { waiting: 'statusChangedAt', date: 'spentOn', amount: 'homeAmount', status: 'status' };

export const listQueue = defineTool({
  name: TOOLS.queue,
  title: messages.queue(),
  description:
    "Everyone's expense claims. With no status and no search: those that wait for a manager or for finance.",
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 10 },
  ...listQueueExamples,
  input: z.object({
    status: field
      .choice(claimMessages.status(), 'Only this status', { choices: statuses.choices })
      .optional(),
    category: field
      .choice(claimMessages.category(), 'Only this category', { choices: categories.choices })
      .optional(),
    ...tableInput(['waiting', 'date', 'amount', 'status'], 'waiting'),
  }),
  output: z.object({
    claims: z.array(claimSchema.extend({ employee: z.string(), isOwn: z.boolean(), since: z.string() })),
    count: z.number(),
    ...pagingOutput,
  }),
  inject: { directory: Directory },
  async run(input, { db, caller }, { directory }) {
    const window = tableWindow(input);
    const people = input.search ? await directory.matching(db, input.search) : undefined;
    const text = { contains: window.contains, mode: 'insensitive' } as const;
    const waiting = people ? undefined : { in: ['submitted', 'escalated'] };
    const where: Prisma.ClaimWhereInput = {
      status: input.status ? statuses.read(input.status) : waiting,
      category: input.category && categories.read(input.category),
      OR: people && [
        { employeeId: { in: people.map(({ id }) => id) } },
        { description: text },
        { merchant: text },
        { project: text },
      ],
    };
    const [found, count] = await Promise.all([
      db.claim.findMany({
        where,
        orderBy: [{ [COLUMNS[window.sortBy]]: window.direction }, { id: 'asc' }],
        skip: window.skip,
        take: window.take,
      }),
      db.claim.count({ where }),
    ]);
    const { rows, nextCursor } = toTablePage(found, window);
    const names = await directory.names(
      db,
      rows.map(({ employeeId }) => employeeId),
    );
    const claims = rows.map((claim) => ({
      ...toResult(claim),
      employee: names.get(claim.employeeId) ?? '',
      isOwn: claim.employeeId === caller.employeeId,
      since: isoTimeOf(claim.statusChangedAt, caller.timeZone),
    }));
    return { claims, count, nextCursor };
  },
  present: ({ claims, count }) => ({
    text: claimMessages.found({ count }),
    card: {
      title: messages.queue(),
      subtitle: claimMessages.found({ count }),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: claimMessages.person() },
            { label: claimMessages.date(), sort: 'date' },
            { label: claimMessages.description() },
            { label: claimMessages.amount(), numeric: true, sort: 'amount' },
            { label: claimMessages.receipt() },
            { label: messages.warnings() },
            { label: claimMessages.status(), sort: 'status' },
            { label: messages.since(), sort: 'waiting' },
          ],
          rows: claims.map((claim) => ({
            cells: [
              claim.employee,
              format.date(claim.date),
              claim.description,
              amountOf(claim),
              claim.receipt ? messages.hasReceipt() : '',
              format.list(claim.flags.map((flag) => policyMessages.flagName({ flag }))),
              statuses.labelOf(claim.status),
              format.date(claim.since),
            ],
            followUps: [openButton(claim), ...(claim.isOwn ? [] : deciderButtons(claim, 'finance'))],
          })),
        },
      ],
    },
  }),
});
