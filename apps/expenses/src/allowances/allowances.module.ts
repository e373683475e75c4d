import { Module } from '@nestjs/common';
import { CorrectionsModule } from '../corrections/corrections.module.js';
import { FilingModule } from '../filing/filing.module.js';
import { listAllowances, removeAllowance, saveAllowance } from './allowances.tools.js';
import { claimMileage } from './claim-mileage.tool.js';
import { claimPerDiem } from './claim-per-diem.tool.js';

@Module({
  imports: [CorrectionsModule, FilingModule],
  providers: [claimMileage, claimPerDiem, listAllowances, saveAllowance, removeAllowance],
})
export class AllowancesModule {}
