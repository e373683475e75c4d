import { Global, Module } from '@nestjs/common';
import { HrHoldings } from '../personal-data/hr-holdings.js';
import { Announcer } from './announcer.js';
import { FindPeopleTool } from './find-people.tool.js';
import { ListEmployeesTools } from './list-employees.tools.js';
import { LostPeople } from './lost-people.js';
import { OrgChartTool } from './org-chart.tool.js';
import { PeopleJobs } from './people-jobs.js';
import { SaveEmployeeTools } from './save-employee.tools.js';

@Global()
@Module({
  providers: [
    Announcer,
    HrHoldings,
    LostPeople,
    PeopleJobs,
    FindPeopleTool,
    OrgChartTool,
    ListEmployeesTools,
    SaveEmployeeTools,
  ],
  exports: [Announcer],
})
export class PeopleModule {}
