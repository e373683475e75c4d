import { Module } from '@nestjs/common';
import { PunchImporter } from '../attendance/import/punches.importer.js';
import { HolidayImporter } from '../calendar/import/holidays.importer.js';
import { LeaveBalanceImporter } from '../leave/import/leave-balances.importer.js';
import { PayrollImporter } from '../pay/import/payroll.importer.js';
import { EmployeeImporter } from '../people/import/employees.importer.js';

@Module({
  providers: [EmployeeImporter, HolidayImporter, LeaveBalanceImporter, PayrollImporter, PunchImporter],
})
export class ImportsModule {}
