import { Module } from '@nestjs/common';
import { ApprovalsModule } from './approvals/approvals.module.js';
import { AttendanceModule } from './attendance/attendance.module.js';
import { CalendarModule } from './calendar/calendar.module.js';
import { CorrectionsModule } from './corrections/corrections.module.js';
import { HrDemo } from './demo/hr-demo.js';
import { HrDocuments } from './documents/hr-documents.js';
import { ImportsModule } from './imports/imports.module.js';
import { LeaveModule } from './leave/leave.module.js';
import { OrganisationModule } from './organisation/organisation.module.js';
import { PayModule } from './pay/pay.module.js';
import { PeopleModule } from './people/people.module.js';

@Module({
  imports: [
    ApprovalsModule,
    PeopleModule,
    OrganisationModule,
    CalendarModule,
    AttendanceModule,
    CorrectionsModule,
    LeaveModule,
    PayModule,
    ImportsModule,
  ],
  providers: [HrDemo, HrDocuments],
})
export class HrModule {}
