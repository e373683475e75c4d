import { Module } from '@nestjs/common';
import { CalendarAnnouncer } from './calendar-announcer.js';
import { HolidayImporter } from './import/holidays.importer.js';
import { listCalendar } from './list-calendar.tool.js';
import { listHolidays } from './list-holidays.tool.js';
import { removeCompanyDay } from './remove-company-day.tool.js';
import { setCompanyDay } from './set-company-day.tool.js';

@Module({
  providers: [
    CalendarAnnouncer,
    HolidayImporter,
    listCalendar,
    listHolidays,
    removeCompanyDay,
    setCompanyDay,
  ],
  exports: [CalendarAnnouncer],
})
export class HolidaysModule {}
