import { Module } from '@nestjs/common';
import { CompanyDayTools } from './company-days.tools.js';
import { ListHolidaysTool } from './list-holidays.tool.js';
import { ScheduleTools } from './schedules.tools.js';

@Module({ providers: [ListHolidaysTool, CompanyDayTools, ScheduleTools] })
export class CalendarModule {}
