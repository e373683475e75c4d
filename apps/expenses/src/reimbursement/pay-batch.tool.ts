import { Directory } from '@atrium/directory';
import { button, defineTool, Notifier } from '@atrium/mcp-kit';
import { moveClaims } from '../claims/claim-store.js';
import { totalOf } from '../claims/claim.js';
import { duplicatesIn, duplicatesWarning } from '../claims/duplicates.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { Recalculation } from '../corrections/recalculation.js';
import { lockPricingShared } from '../pricing/lock.js';
import { batchTool, contentsOf } from './batch-card.js';
import { closeBatch, toBatchResult } from './batch.js';
import { messages } from './messages.js';
import { payBatchExamples } from './pay-batch.examples.js';

export const payBatch = defineTool({
  ...batchTool,
  name: TOOLS.payBatch,
  title: messages.payBatch(),
  description: 'Records that the bank has paid a batch, and tells the people in it. Atrium moves no money.',
  effect: 'change',
  ...payBatchExamples,
  inject: { notifier: Notifier, recalculation: Recalculation, directory: Directory },
  async run({ id }, context, { notifier, recalculation, directory }) {
    await lockPricingShared(context.db);
    const batch = await closeBatch(context, id, 'paid');
    const { length: count } = await recalculation.outdated(context.db, { batchId: id });
    if (count > 0) context.warn(messages.paidOutdated({ count }));
    const duplicates = await duplicatesIn(context.db, directory, id);
    if (duplicates.count > 0) context.warn(duplicatesWarning(duplicates));
    const { reference, currency } = batch;
    const claims = await moveClaims(context, { batchId: id }, 'pay', { note: reference });
    context.concerns(claims);
    const notices = [...Map.groupBy(claims, ({ employeeId }) => employeeId)].map(([employeeId, own]) => ({
      employeeIds: [employeeId],
      kind: 'decision',
      text: messages.reimbursed({
        reference,
        contents: contentsOf(own.length, totalOf(own, currency), currency),
      }),
      followUps: [button(claimMessages.listClaims(), TOOLS.list)],
    }));
    await notifier.send(context.db, ...notices);
    return toBatchResult(context, batch);
  },
});
