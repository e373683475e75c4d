import { defineTool } from '@atrium/mcp-kit';
import { TOOLS } from '../claims/tool-names.js';
import { batchTool, presentBatch } from './batch-card.js';
import { messages } from './messages.js';
import { reopenBatchExamples } from './reopen-batch.examples.js';
import { Reopening } from './reopening.js';

export const reopenBatch = defineTool({
  ...batchTool,
  name: TOOLS.reopenBatch,
  title: messages.reopenBatch(),
  description: 'Makes a batch wait for payment again, after it was marked as paid or cancelled by mistake.',
  effect: 'change',
  ...reopenBatchExamples,
  present: (batch, view) => presentBatch(batch, view, messages.proposeReopening),
  inject: { reopening: Reopening },
  run: ({ id }, context, { reopening }) => reopening.reopen(context, id),
});
