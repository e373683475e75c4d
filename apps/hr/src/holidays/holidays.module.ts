import { Module } from '@nestjs/common';
import { HolidayImporter } from './import/holidays.importer.js';
import { listCalendar } from './list-calendar.tool.js';
import { listHolidays } from './list-holidays.tool.js';
import { removeCompanyDay } from './remove-company-day.tool.js';
import { setCompanyDay } from './set-company-day.tool.js';

@Module({ providers: [HolidayImporter, listCalendar, listHolidays, removeCompanyDay, setCompanyDay] })
export class HolidaysModule {}
