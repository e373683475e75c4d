import { Module } from '@nestjs/common';
import { GetAttendanceTool } from './get-attendance.tool.js';

@Module({ providers: [GetAttendanceTool] })
export class AttendanceModule {}
