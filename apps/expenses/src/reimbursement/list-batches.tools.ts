import {
  type BlockDraft,
  button,
  defineTool,
  field,
  note,
  pagingOutput,
  tableInput,
  tableWindow,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { Recalculation } from '../figures/recalculation.js';
import { HELD, SHOW_HELD } from '../holds/hold.js';
import { messages as holdMessages } from '../holds/messages.js';
import {
  batchButtons,
  batchSchema,
  createButton,
  dueByCurrency,
  dueSchema,
  findBatch,
  presentBatch,
  toBatchResult,
} from './batch.js';
import { listBatchesExamples } from './list-batches.examples.js';
import { messages } from './messages.js';

export const listBatches = defineTool({
  name: 'expenses_list_batches',
  title: messages.batches(),
  description:
    'What is approved and ready to be paid out (`due`, by currency), and the reimbursement batches, of which `open` ones await payment. To pay what is due, create a batch, then mark it paid.',
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 20 },
  ...listBatchesExamples,
  input: z.object(tableInput(['reference', 'createdAt', 'total', 'status'], '-createdAt')),
  output: z.object({
    batches: z.array(batchSchema),
    count: z.number(),
    due: z.array(dueSchema),
    held: z.number().describe('Claims that cannot be paid until they are cleared, after a restore'),
    ...pagingOutput,
  }),
  async run(input, context) {
    const { db } = context;
    const window = tableWindow(input);
    const where = { reference: { contains: window.contains?.toUpperCase() } };
    const found = await db.batch.findMany({
      where,
      orderBy: [{ [window.sortBy]: window.direction }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const batches = rows.map((batch) => toBatchResult(context, batch));
    return {
      batches,
      count: await db.batch.count({ where }),
      due: await dueByCurrency(db),
      held: await db.claim.count({ where: HELD }),
      nextCursor,
    };
  },
  present({ batches, count, due, held }) {
    const holds: BlockDraft[] = held > 0 ? [note(holdMessages.held({ count: held }), 'warning')] : [];
    const figures: BlockDraft = {
      type: 'facts',
      layout: 'figures',
      items: due.map((each) => ({
        label: messages.due(each),
        value: format.money(each.total, each.currency),
      })),
    };
    const table: BlockDraft = {
      type: 'table',
      columns: [
        { label: messages.reference(), sort: 'reference' },
        { label: claimMessages.date(), sort: 'createdAt' },
        { label: messages.claims(), numeric: true },
        { label: messages.total(), numeric: true, sort: 'total' },
        { label: claimMessages.status(), sort: 'status' },
      ],
      rows: batches.map((batch) => ({
        cells: [
          batch.reference,
          format.date(batch.createdAt),
          format.number(batch.claimCount),
          format.money(batch.total, batch.currency),
          messages.status(batch),
        ],
        followUps: [button(claimMessages.open(), TOOLS.getBatch, { id: batch.id }), ...batchButtons(batch)],
      })),
    };
    return {
      text: messages.count({ count }),
      card: {
        title: messages.batches(),
        blocks: [...holds, ...(due.length > 0 ? [figures] : []), table],
        followUps: [...due.map((each) => createButton(each)), ...(held > 0 ? [SHOW_HELD] : [])],
      },
    };
  },
});

export const getBatch = defineTool({
  name: TOOLS.getBatch,
  title: messages.batch(),
  description: 'One reimbursement batch, with its CSV files.',
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  input: z.object({ id: field.record(messages.batch(), 'Its id', { listedBy: 'expenses_list_batches' }) }),
  output: batchSchema,
  inject: { recalculation: Recalculation },
  async run({ id }, context, { recalculation }) {
    const batch = await findBatch(context.db, id);
    return {
      ...toBatchResult(context, batch),
      outdated: await recalculation.holdingUp(context.db, batch),
      held: await context.db.claim.count({ where: { ...HELD, batchId: id } }),
    };
  },
  present: presentBatch,
});
