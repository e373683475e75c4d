import { Directory } from '@atrium/directory';
import {
  defineTool,
  note,
  pagingInput,
  pagingOutput,
  showMore,
  tableWindow,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { openButton } from '../claims/claim-card.js';
import { amountOf, claimSchema, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import { clearButtons, HELD } from './hold.js';
import { listHeldExamples } from './list-held-claims.examples.js';
import { messages } from './messages.js';

export const listHeld = defineTool({
  name: TOOLS.listHeld,
  title: messages.heldClaims(),
  description:
    'Claims that may have been paid in the time that a restore from a backup lost. None can be paid until it is cleared.',
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  ...listHeldExamples,
  page: { group: 'admin', order: 75 },
  input: z.object(pagingInput),
  output: z.object({
    claims: z.array(
      claimSchema.extend({ employee: z.string(), reason: z.string(), batch: z.string().nullable() }),
    ),
    count: z.number(),
    ...pagingOutput,
  }),
  inject: { directory: Directory },
  async run(input, { db }, { directory }) {
    const window = tableWindow({ ...input, sort: 'date' });
    const found = await db.claim.findMany({
      where: HELD,
      include: { batch: { select: { reference: true } } },
      // A bank statement has one line for each person.
      orderBy: [{ employeeId: 'asc' }, { spentOn: 'asc' }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const names = await directory.names(
      db,
      rows.map(({ employeeId }) => employeeId),
    );
    const claims = rows.map((claim) => ({
      ...toResult(claim),
      employee: names.get(claim.employeeId) ?? '',
      reason: claim.held ?? '',
      batch: claim.batch?.reference ?? null,
    }));
    return { claims, count: await db.claim.count({ where: HELD }), nextCursor };
  },
  present: ({ claims, count, nextCursor }, { input }) => ({
    text: messages.held({ count }),
    card: {
      title: messages.heldClaims(),
      subtitle: messages.held({ count }),
      blocks: [
        ...(count > 0 ? [note(messages.compare())] : []),
        {
          type: 'table',
          columns: [
            { label: claimMessages.person() },
            { label: claimMessages.date() },
            { label: claimMessages.description() },
            { label: claimMessages.amount(), numeric: true },
            { label: claimMessages.status() },
            { label: messages.why() },
          ],
          rows: claims.map((claim) => ({
            cells: [
              claim.employee,
              format.date(claim.date),
              claim.description,
              amountOf(claim),
              claim.batch ?? statuses.labelOf(claim.status),
              messages.reason({ reason: claim.reason }),
            ],
            followUps: [openButton(claim), ...clearButtons({ id: claim.id })],
          })),
        },
      ],
      followUps: [...(count > 0 ? clearButtons({}) : []), ...showMore(TOOLS.listHeld, input, nextCursor)],
    },
  }),
});
