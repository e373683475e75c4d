import { Directory } from '@atrium/directory';
import { button, defineList, pageOf } from '@atrium/mcp-kit';
import { z } from 'zod';
import { openButton } from '../claims/claim-card.js';
import { claimSchema, ownerNames, toResult } from '../claims/claim.js';
import { claimColumns } from '../claims/columns.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import { batchesWithBank } from './batches.js';
import { CORRECT_ALL } from './buttons.js';
import { checksOf, worth } from './correction.js';
import { listStaleExamples } from './list-stale-claims.examples.js';
import { messages } from './messages.js';
import { Recalculation } from './recalculation.js';

const staleSchema = claimSchema.extend({
  employee: z.string(),
  corrected: z.object({
    homeAmount: z.string().nullable(),
    flags: z.array(z.string()),
    needsFinance: z.boolean(),
  }),
  exportedIn: z.string().nullable().describe('The batch that keeps it from being corrected'),
});

export const listStale = defineList({
  name: TOOLS.listStale,
  title: messages.staleClaims(),
  description:
    'Unpaid claims whose amount or flags differ from what the present exchange rates, allowances and policy give.',
  permission: ['finance'],
  atriumOnly: true,
  ...listStaleExamples,
  page: { group: 'admin', order: 70 },
  output: { claims: z.array(staleSchema), count: z.number() },
  rows: 'claims',
  text: ({ count }) => messages.staleCount({ count }),
  subtitle: ({ count }) => messages.staleCount({ count }),
  columns: [
    claimColumns.person,
    claimColumns.date,
    claimColumns.description,
    { label: messages.stored(), cell: (row) => worth(row.homeAmount, row.homeCurrency), numeric: true },
    {
      label: messages.right(),
      cell: (row) => worth(row.corrected.homeAmount, row.homeCurrency),
      numeric: true,
    },
    { label: claimMessages.policy(), cell: (row) => checksOf(row.corrected) },
    {
      label: claimMessages.status(),
      cell: ({ exportedIn: reference, status }) =>
        reference ? messages.withBank({ reference }) : statuses.labelOf(status),
    },
  ],
  rowButtons: ({ id, exportedIn }) => [
    openButton({ id }),
    !exportedIn && button(messages.correct(), TOOLS.correctClaims, { id }),
  ],
  buttons: ({ count }) => [count > 0 && CORRECT_ALL],
  inject: { recalculation: Recalculation, directory: Directory },
  async load(query, { db }, { recalculation, directory }) {
    const stale = await recalculation.stale(db);
    const rows = pageOf(stale, query);
    const nameOf = await ownerNames(
      db,
      directory,
      rows.map(([claim]) => claim),
    );
    const exported = await batchesWithBank(db);
    const claims = rows.map(([claim, figures]) => ({
      ...toResult(claim),
      employee: nameOf(claim),
      corrected: figures,
      exportedIn: exported.find(({ id }) => id === claim.batchId)?.reference ?? null,
    }));
    return { claims, count: stale.length };
  },
});
