import { Module } from '@nestjs/common';
import { GetLeaveBalanceTool } from './get-leave-balance.tool.js';
import { RequestLeaveTool } from './request-leave.tool.js';

@Module({ providers: [GetLeaveBalanceTool, RequestLeaveTool] })
export class LeaveModule {}
