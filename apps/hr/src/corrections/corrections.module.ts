import { Module } from '@nestjs/common';
import { correctAttendance } from './correct-attendance.tool.js';
import { decideCorrection } from './decide-correction.tool.js';
import { listCorrections } from './list-corrections.tool.js';
import { requestCorrection } from './request-correction.tool.js';
import { withdrawCorrection } from './withdraw-correction.tool.js';

@Module({
  providers: [correctAttendance, decideCorrection, listCorrections, requestCorrection, withdrawCorrection],
})
export class CorrectionsModule {}
