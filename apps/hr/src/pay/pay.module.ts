import { Module } from '@nestjs/common';
import { GetPayslipTool } from './get-payslip.tool.js';

@Module({ providers: [GetPayslipTool] })
export class PayModule {}
