import { Global, Module } from '@nestjs/common';
import { ApprovalSources } from './approval-sources.js';
import { ListApprovalsTool } from './list-approvals.tool.js';

@Global()
@Module({ providers: [ApprovalSources, ListApprovalsTool], exports: [ApprovalSources] })
export class ApprovalsModule {}
