import { Module } from '@nestjs/common';
import { GetTeamCalendarTool } from './absences/get-team-calendar.tool.js';
import { ListAbsencesTool } from './absences/list-absences.tool.js';
import { CorrectionTools } from './console/corrections.tools.js';
import { GetLeaveLedgerTool } from './console/get-leave-ledger.tool.js';
import { LeaveAllowanceTools } from './console/leave-allowances.tools.js';
import { LeavePolicyResource } from './console/leave-policy.resource.js';
import { LeaveTypeTools } from './console/leave-types.tools.js';
import { ListLeaveBalancesTool } from './console/list-leave-balances.tool.js';
import { GetLeaveBalanceTool } from './ledger/get-leave-balance.tool.js';
import { LedgerJob } from './ledger/ledger-job.js';
import { LeaveRecalculation } from './recalculation/leave-recalculation.js';
import { LeaveReviewJob } from './recalculation/review-job.js';
import { StaleLeaveTools } from './recalculation/stale-leave.tools.js';
import { CancelLeaveTool } from './requests/cancel-leave.tool.js';
import { ChangeLeaveTool } from './requests/change-leave.tool.js';
import { DecideLeaveTool } from './requests/decide-leave.tool.js';
import { LeaveDecisions } from './requests/leave-decisions.js';
import { LeaveNews } from './requests/leave-news.js';
import { LeaveRequests } from './requests/leave-requests.js';
import { ListLeaveTool } from './requests/list-leave.tool.js';
import { RequestLeaveTool } from './requests/request-leave.tool.js';

@Module({
  providers: [
    LeaveRequests,
    LeaveDecisions,
    LeaveNews,
    LedgerJob,
    LeaveRecalculation,
    LeaveReviewJob,
    StaleLeaveTools,
    GetLeaveBalanceTool,
    RequestLeaveTool,
    ListLeaveTool,
    ChangeLeaveTool,
    CancelLeaveTool,
    DecideLeaveTool,
    ListAbsencesTool,
    GetTeamCalendarTool,
    LeaveTypeTools,
    LeaveAllowanceTools,
    ListLeaveBalancesTool,
    GetLeaveLedgerTool,
    CorrectionTools,
    LeavePolicyResource,
  ],
})
export class LeaveModule {}
