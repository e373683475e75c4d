import { Module } from '@nestjs/common';
import { ClaimNotices } from './claim-notices.js';
import { decideClaim, returnClaim } from './decide-claim.tools.js';
import { getClaim } from './get-claim.tool.js';
import { listApprovals } from './list-approvals.tool.js';
import { listQueue } from './list-queue.tool.js';

@Module({
  providers: [ClaimNotices, getClaim, decideClaim, returnClaim, listApprovals, listQueue],
  exports: [ClaimNotices],
})
export class DecisionsModule {}
