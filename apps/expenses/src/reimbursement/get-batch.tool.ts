import { Directory } from '@atrium/directory';
import {
  type BlockDraft,
  compact,
  defineTool,
  note,
  pagingInput,
  pagingOutput,
  readCursor,
  showMore,
  table,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { describedWithWarnings, openButton } from '../claims/claim-card.js';
import { claimSchema, toResult } from '../claims/claim.js';
import { claimColumns } from '../claims/columns.js';
import { duplicatesIn, duplicatesSchema, duplicatesWarning } from '../claims/duplicates.js';
import { HELD } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { Recalculation } from '../corrections/recalculation.js';
import { batchTool, presentBatch } from './batch-card.js';
import { batchSchema, findBatch, toBatchResult } from './batch.js';
import { messages } from './messages.js';
import { payeeSchema, payeesOf } from './payees.js';

const output = batchSchema.extend({
  duplicates: duplicatesSchema.describe('Its claims that may repeat another'),
  payeeCount: z.number(),
  payees: z.array(payeeSchema).describe('One page of its people, with the total of each'),
  claims: z.array(claimSchema.extend({ employee: z.string() })).describe('Of those people'),
  ...pagingOutput,
});

function contents({ payees, payeeCount, claims, currency }: z.infer<typeof output>): BlockDraft[] {
  if (payees.length === 0) return [];
  return compact([
    payees.length < payeeCount && note(messages.somePayees({ count: payees.length, total: payeeCount })),
    table(payees, [
      { label: claimMessages.person(), cell: ({ name }) => name, person: ({ staffNumber }) => staffNumber },
      { label: messages.staffNumber(), cell: ({ staffNumber }) => staffNumber },
      { label: messages.claims(), cell: ({ claimCount }) => format.number(claimCount), numeric: true },
      { label: messages.total(), cell: ({ total }) => format.money(total, currency), numeric: true },
    ]),
    table(
      claims,
      [
        claimColumns.person,
        claimColumns.date,
        { ...claimColumns.description, cell: describedWithWarnings },
        claimColumns.amount,
      ],
      (claim) => [openButton(claim)],
    ),
  ]);
}

export const getBatch = defineTool({
  ...batchTool,
  name: TOOLS.getBatch,
  title: messages.batch(),
  description: 'One reimbursement batch, with its total for each person, their claims, and its CSV files.',
  effect: 'read',
  input: batchTool.input.extend(pagingInput),
  output,
  inject: { recalculation: Recalculation, directory: Directory },
  async run({ id, cursor, limit }, context, { recalculation, directory }) {
    const { db } = context;
    const batch = await findBatch(db, id);
    const all = await payeesOf(db, directory, batch);
    const skip = readCursor(cursor, z.int32().nonnegative()) ?? 0;
    const { rows: payees, nextCursor } = toPage(all.slice(skip), limit, () => skip + limit);
    const claims = await db.claim.findMany({
      where: { batchId: id, employeeId: { in: payees.map(({ employeeId }) => employeeId) } },
      orderBy: [{ spentOn: 'asc' }, { id: 'asc' }],
    });
    const byPerson = Map.groupBy(claims, ({ employeeId }) => employeeId);
    return {
      ...toBatchResult(context, batch),
      outdated: await recalculation.holdingUp(db, batch),
      held: await db.claim.count({ where: { ...HELD, batchId: id } }),
      duplicates: await duplicatesIn(db, directory, id),
      payeeCount: all.length,
      payees,
      claims: payees.flatMap(({ employeeId, name: employee }) =>
        (byPerson.get(employeeId) ?? []).map((claim) => ({ ...toResult(claim), employee })),
      ),
      nextCursor,
    };
  },
  present(batch, { input }) {
    const { text, card } = presentBatch(batch, { preview: false, input });
    const warning =
      batch.status === 'open' && batch.duplicates.count > 0 && duplicatesWarning(batch.duplicates);
    const blocks = compact([
      warning && note(warning, 'warning'),
      ...card.blocks,
      batch.status === 'cancelled' && note(messages.emptied()),
      ...contents(batch),
    ]);
    const followUps = [...(card.followUps ?? []), ...showMore(TOOLS.getBatch, input, batch.nextCursor)];
    return { text, card: { ...card, blocks, followUps } };
  },
});
