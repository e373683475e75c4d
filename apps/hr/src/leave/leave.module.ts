import { Module } from '@nestjs/common';
import { getTeamCalendar } from './absences/get-team-calendar.tool.js';
import { listAbsences } from './absences/list-absences.tool.js';
import { adjustLeaveBalance } from './balances/adjust-leave-balance.tool.js';
import { getLeaveBalance } from './balances/get-leave-balance.tool.js';
import { getLeaveLedger } from './balances/get-leave-ledger.tool.js';
import { listLeaveBalances } from './balances/list-leave-balances.tool.js';
import { LeaveBalanceImporter } from './import/leave-balances.importer.js';
import { LedgerJob } from './ledger/ledger-job.js';
import { LeavePolicyResource } from './policy/leave-policy.resource.js';
import { listLeaveAllowances } from './policy/list-leave-allowances.tool.js';
import { listLeaveTypes } from './policy/list-leave-types.tool.js';
import { removeLeaveAllowance } from './policy/remove-leave-allowance.tool.js';
import { saveLeaveAllowance } from './policy/save-leave-allowance.tool.js';
import { saveLeaveType } from './policy/save-leave-type.tool.js';
import { correctStaleLeave } from './recalculation/correct-stale-leave.tool.js';
import { LeaveRecalculation } from './recalculation/leave-recalculation.js';
import { listStaleLeave } from './recalculation/list-stale-leave.tool.js';
import { LeaveReviewJob } from './recalculation/review-job.js';
import { cancelLeave } from './requests/cancel-leave.tool.js';
import { changeLeave } from './requests/change-leave.tool.js';
import { decideLeave } from './requests/decide-leave.tool.js';
import { LeaveNotifications } from './requests/leave-notifications.js';
import { LeaveRequests } from './requests/leave-requests.js';
import { listLeave } from './requests/list-leave.tool.js';
import { recordLeave } from './requests/record-leave.tool.js';
import { requestLeave } from './requests/request-leave.tool.js';

@Module({
  providers: [
    LeaveBalanceImporter,
    LedgerJob,
    LeavePolicyResource,
    LeaveRecalculation,
    LeaveReviewJob,
    LeaveNotifications,
    LeaveRequests,
    getTeamCalendar,
    listAbsences,
    adjustLeaveBalance,
    getLeaveBalance,
    getLeaveLedger,
    listLeaveBalances,
    listLeaveAllowances,
    listLeaveTypes,
    removeLeaveAllowance,
    saveLeaveAllowance,
    saveLeaveType,
    correctStaleLeave,
    listStaleLeave,
    cancelLeave,
    changeLeave,
    decideLeave,
    listLeave,
    recordLeave,
    requestLeave,
  ],
})
export class LeaveModule {}
