import { Module } from '@nestjs/common';
import { CorrectionsModule } from '../corrections/corrections.module.js';
import { BatchFiles } from './batch-files.js';
import { cancelBatch } from './cancel-batch.tool.js';
import { createBatch } from './create-batch.tool.js';
import { getBatch } from './get-batch.tool.js';
import { listBatches } from './list-batches.tool.js';
import { payBatch } from './pay-batch.tool.js';
import { reopenBatch } from './reopen-batch.tool.js';
import { Reopening } from './reopening.js';

@Module({
  imports: [CorrectionsModule],
  providers: [BatchFiles, Reopening, listBatches, getBatch, createBatch, payBatch, cancelBatch, reopenBatch],
})
export class ReimbursementModule {}
