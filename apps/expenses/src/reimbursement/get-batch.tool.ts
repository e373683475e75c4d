import { defineTool } from '@atrium/mcp-kit';
import { HELD } from '../claims/hold.js';
import { TOOLS } from '../claims/tool-names.js';
import { Recalculation } from '../corrections/recalculation.js';
import { batchTool } from './batch-card.js';
import { findBatch, toBatchResult } from './batch.js';
import { messages } from './messages.js';

export const getBatch = defineTool({
  ...batchTool,
  name: TOOLS.getBatch,
  title: messages.batch(),
  description: 'One reimbursement batch, with its CSV files.',
  effect: 'read',
  inject: { recalculation: Recalculation },
  async run({ id }, context, { recalculation }) {
    const batch = await findBatch(context.db, id);
    return {
      ...toBatchResult(context, batch),
      outdated: await recalculation.holdingUp(context.db, batch),
      held: await context.db.claim.count({ where: { ...HELD, batchId: id } }),
    };
  },
});
