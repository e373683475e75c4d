import { defineTool } from '@atrium/mcp-kit';
import { moveClaims } from '../claims/claim-store.js';
import { idsOf } from '../claims/claim.js';
import { TOOLS } from '../claims/tool-names.js';
import { Recalculation } from '../corrections/recalculation.js';
import { lockPricing } from '../pricing/lock.js';
import { batchTool } from './batch-card.js';
import { closeBatch, toBatchResult } from './batch.js';
import { cancelBatchExamples } from './cancel-batch.examples.js';
import { messages } from './messages.js';

export const cancelBatch = defineTool({
  ...batchTool,
  name: TOOLS.cancelBatch,
  title: messages.cancelBatch(),
  description: 'Cancels a batch that was not paid. Its claims wait for the next one.',
  effect: 'change',
  ...cancelBatchExamples,
  inject: { recalculation: Recalculation },
  async run({ id }, context, { recalculation }) {
    await lockPricing(context.db);
    const batch = await closeBatch(context, id, 'cancelled');
    const claims = await moveClaims(context, { batchId: id }, 'unschedule', { data: { batchId: null } });
    // While the batch was with the bank, they could follow no change of a rate or a rule.
    await recalculation.review(context, { id: { in: idsOf(claims) } });
    return toBatchResult(context, batch);
  },
});
