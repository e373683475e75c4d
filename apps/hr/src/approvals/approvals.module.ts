import { Global, Module } from '@nestjs/common';
import { ApprovalSources } from './approval-sources.js';
import { DelegationTools } from './delegation.tools.js';
import { ListApprovalsTool } from './list-approvals.tool.js';
import { ListOwnRequestsTool } from './list-own-requests.tool.js';

@Global()
@Module({
  providers: [ApprovalSources, ListApprovalsTool, ListOwnRequestsTool, DelegationTools],
  exports: [ApprovalSources],
})
export class ApprovalsModule {}
