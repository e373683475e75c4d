import { Module } from '@nestjs/common';
import { GetAttendanceTool } from './attendance/get-attendance.tool.js';
import { HrDemo } from './demo/hr-demo.js';
import { GetLeaveBalanceTool } from './leave/get-leave-balance.tool.js';
import { RequestLeaveTool } from './leave/request-leave.tool.js';
import { GetPayslipTool } from './pay/get-payslip.tool.js';
import { Announcer } from './people/announcer.js';

@Module({
  providers: [GetAttendanceTool, GetPayslipTool, GetLeaveBalanceTool, RequestLeaveTool, Announcer, HrDemo],
})
export class HrModule {}
