import { Module } from '@nestjs/common';
import { listSchedules, removeSchedule, saveSchedule } from './schedules.tools.js';

@Module({ providers: [saveSchedule, removeSchedule, listSchedules] })
export class SchedulesModule {}
