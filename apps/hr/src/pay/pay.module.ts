import { Module } from '@nestjs/common';
import { ComparePayslipsTool } from './compare-payslips.tool.js';
import { GetPaySummaryTool } from './get-pay-summary.tool.js';
import { GetPaydayTool } from './get-payday.tool.js';
import { GetPayslipTool } from './get-payslip.tool.js';
import { ListPayslipsTool } from './list-payslips.tool.js';
import { GetPayslipVersionsTool } from './payroll/get-payslip-versions.tool.js';
import { ListPayrollRunsTool } from './payroll/list-payroll-runs.tool.js';
import { PaydayTools } from './payroll/paydays.tools.js';
import { PayrollRuns } from './payroll/payroll-runs.js';
import { ReviewPayrollTool } from './payroll/review-payroll.tool.js';
import { RunStepTools } from './payroll/run-steps.tools.js';
import { SavePayslipTool } from './payroll/save-payslip.tool.js';
import { PayslipDownload } from './pdf/payslip.download.js';

@Module({
  providers: [
    GetPayslipTool,
    GetPaySummaryTool,
    GetPaydayTool,
    ComparePayslipsTool,
    ListPayslipsTool,
    PayslipDownload,
    PayrollRuns,
    ListPayrollRunsTool,
    ReviewPayrollTool,
    GetPayslipVersionsTool,
    RunStepTools,
    SavePayslipTool,
    PaydayTools,
  ],
})
export class PayModule {}
