import { Module } from '@nestjs/common';
import { comparePayslips } from './compare-payslips.tool.js';
import { getPaySummary } from './get-pay-summary.tool.js';
import { getPayday } from './get-payday.tool.js';
import { getPayslip } from './get-payslip.tool.js';
import { PayrollImporter } from './import/payroll.importer.js';
import { listPayslips } from './list-payslips.tool.js';
import { getPayslipVersions } from './payroll/get-payslip-versions.tool.js';
import { listPaydays } from './payroll/list-paydays.tool.js';
import { listPayrollRuns } from './payroll/list-payroll-runs.tool.js';
import { PayrollRuns } from './payroll/payroll-runs.js';
import { reviewPayroll } from './payroll/review-payroll.tool.js';
import { discardPayslips, publishPayslips, withdrawPayslips } from './payroll/run-steps.tools.js';
import { savePayslip } from './payroll/save-payslip.tool.js';
import { setPayday } from './payroll/set-payday.tool.js';
import { PayslipDownload } from './pdf/payslip.download.js';

@Module({
  providers: [
    PayrollImporter,
    PayrollRuns,
    PayslipDownload,
    comparePayslips,
    getPaySummary,
    getPayday,
    getPayslip,
    listPayslips,
    getPayslipVersions,
    listPaydays,
    listPayrollRuns,
    reviewPayroll,
    publishPayslips,
    withdrawPayslips,
    discardPayslips,
    savePayslip,
    setPayday,
  ],
})
export class PayModule {}
