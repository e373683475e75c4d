import { button, defineList, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { HELD, SHOW_HELD } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { pageByWorth } from '../pricing/by-worth.js';
import { batchButtons, createButton } from './batch-card.js';
import { batchSchema, dueByCurrency, dueSchema, toBatchResult } from './batch.js';
import { listBatchesExamples } from './list-batches.examples.js';
import { messages } from './messages.js';

export const listBatches = defineList({
  name: TOOLS.listBatches,
  title: messages.batches(),
  description:
    'What is approved and ready to be paid out (`due`, by currency), and the reimbursement batches, of which `open` ones await payment. To pay what is due, create a batch, then mark it paid.',
  permission: ['finance'],
  atriumOnly: true,
  page: { group: 'admin', order: 20 },
  ...listBatchesExamples,
  sort: { by: ['reference', 'createdAt', 'total', 'status'], default: '-createdAt' },
  output: {
    batches: z.array(batchSchema),
    count: z.number(),
    due: z.array(dueSchema),
    held: z.number().describe('Claims that cannot be paid until they are cleared, after a restore'),
  },
  rows: 'batches',
  text: ({ count }) => messages.count({ count }),
  blocks: (rows, { due, held }) => [
    held > 0 && note(claimMessages.held({ count: held }), 'warning'),
    due.length > 0 && {
      type: 'facts',
      layout: 'figures',
      items: due.map((each) => ({
        label: messages.due(each),
        value: format.money(each.total, each.currency),
      })),
    },
    rows,
  ],
  columns: [
    { label: messages.reference(), cell: (row) => row.reference, sort: 'reference' },
    { label: claimMessages.date(), cell: (row) => format.date(row.createdAt), sort: 'createdAt' },
    { label: messages.claims(), cell: (row) => format.number(row.claimCount), numeric: true },
    {
      label: messages.total(),
      cell: (row) => format.money(row.total, row.currency),
      numeric: true,
      sort: 'total',
    },
    { label: claimMessages.status(), cell: messages.status, status: (row) => row.status, sort: 'status' },
  ],
  rowButtons: (row) => [button(claimMessages.open(), TOOLS.getBatch, { id: row.id }), ...batchButtons(row)],
  buttons: ({ due, held }) => [...due.map((each) => createButton(each)), held > 0 && SHOW_HELD],
  async load(query, context) {
    const { contains, sortBy, direction, skip, take } = query;
    const { db } = context;
    const where = { reference: { contains: contains?.toUpperCase() } };
    const orderBy = [{ [sortBy]: direction }, { id: 'asc' as const }];
    const rows =
      sortBy === 'total'
        ? await pageByWorth(context, query, {
            currencies: (await db.batch.groupBy({ where, by: 'currency' })).map(({ currency }) => currency),
            load: (currency, most) =>
              db.batch.findMany({ where: { ...where, currency }, orderBy, take: most }),
            amountOf: ({ total }) => total,
          })
        : await db.batch.findMany({ where, orderBy, skip, take });
    return {
      batches: rows.map((batch) => toBatchResult(context, batch)),
      count: await db.batch.count({ where }),
      due: await dueByCurrency(db),
      held: await db.claim.count({ where: HELD }),
    };
  },
});
