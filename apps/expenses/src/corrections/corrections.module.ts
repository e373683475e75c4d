import { Module } from '@nestjs/common';
import { correctClaims } from './correct-claims.tool.js';
import { CorrectionNotices } from './correction-notices.js';
import { listStale } from './list-stale-claims.tool.js';
import { Recalculation } from './recalculation.js';
import { StaleNotice } from './stale-notice.js';

@Module({
  providers: [Recalculation, CorrectionNotices, StaleNotice, listStale, correctClaims],
  exports: [Recalculation],
})
export class CorrectionsModule {}
