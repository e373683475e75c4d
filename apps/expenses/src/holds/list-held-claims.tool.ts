import { Directory } from '@atrium/directory';
import { defineList, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { openButton } from '../claims/claim-card.js';
import { claimSchema, ownerNames, toResult } from '../claims/claim.js';
import { claimColumns } from '../claims/columns.js';
import { clearButtons, HELD } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import { listHeldExamples } from './list-held-claims.examples.js';
import { messages } from './messages.js';

export const listHeld = defineList({
  name: TOOLS.listHeld,
  title: claimMessages.heldClaims(),
  description:
    'Claims that may have been paid in the time that a restore from a backup lost. None can be paid until it is cleared.',
  permission: ['finance'],
  atriumOnly: true,
  ...listHeldExamples,
  page: { group: 'admin', order: 75 },
  output: {
    claims: z.array(
      claimSchema.extend({ employee: z.string(), reason: z.string(), batch: z.string().nullable() }),
    ),
    count: z.number(),
  },
  rows: 'claims',
  text: ({ count }) => claimMessages.held({ count }),
  subtitle: ({ count }) => claimMessages.held({ count }),
  blocks: (rows, { count }) => [count > 0 && note(messages.compare()), rows],
  columns: [
    claimColumns.person,
    claimColumns.date,
    claimColumns.description,
    claimColumns.amount,
    {
      label: claimMessages.status(),
      cell: (claim) => claim.batch ?? statuses.labelOf(claim.status),
      status: (claim) => claim.status,
    },
    { label: messages.why(), cell: ({ reason }) => messages.reason({ reason }) },
  ],
  rowButtons: ({ id }) => [openButton({ id }), ...clearButtons({ id })],
  buttons: ({ count }) => (count > 0 ? clearButtons({}) : []),
  inject: { directory: Directory },
  async load({ skip, take }, { db }, { directory }) {
    const rows = await db.claim.findMany({
      where: HELD,
      include: { batch: { select: { reference: true } } },
      // A bank statement has one line for each person.
      orderBy: [{ employeeId: 'asc' }, { spentOn: 'asc' }, { id: 'asc' }],
      skip,
      take,
    });
    const nameOf = await ownerNames(db, directory, rows);
    const claims = rows.map((claim) => ({
      ...toResult(claim),
      employee: nameOf(claim),
      reason: claim.held ?? '',
      batch: claim.batch?.reference ?? null,
    }));
    return { claims, count: await db.claim.count({ where: HELD }) };
  },
});
