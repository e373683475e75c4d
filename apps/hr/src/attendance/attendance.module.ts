import { Module } from '@nestjs/common';
import { ClockTool } from './clock.tool.js';
import { GetAttendanceTool } from './get-attendance.tool.js';
import { GetScheduleTool } from './get-schedule.tool.js';
import { MonthlyTools } from './monthly.tools.js';
import { SetRemoteTool } from './set-remote.tool.js';
import { TeamAttendanceTool } from './team-attendance.tool.js';
import { WallTimes } from './wall-times.js';

@Module({
  providers: [
    GetAttendanceTool,
    GetScheduleTool,
    ClockTool,
    SetRemoteTool,
    TeamAttendanceTool,
    MonthlyTools,
    WallTimes,
  ],
})
export class AttendanceModule {}
