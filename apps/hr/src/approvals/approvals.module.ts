import { Module } from '@nestjs/common';
import { listApprovals } from './list-approvals.tool.js';
import { ownRequests } from './list-own-requests.tool.js';

@Module({ providers: [listApprovals, ownRequests] })
export class ApprovalsModule {}
