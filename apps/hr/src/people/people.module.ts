import { Global, Module } from '@nestjs/common';
import { HrHoldings } from '../personal-data/hr-holdings.js';
import { Announcer } from './announcer.js';
import { EmploymentTools } from './employment.tools.js';
import { FindPeopleTool } from './find-people.tool.js';
import { ListEmployeesTools } from './list-employees.tools.js';
import { LostPeople } from './lost-people.js';
import { OrgChartTool } from './org-chart.tool.js';
import { PeopleJobs } from './people-jobs.js';
import { RemoveEmployeeTool } from './remove-employee.tool.js';
import { SaveEmployeeTools } from './save-employee.tools.js';
import { SavedPeople } from './saved-people.js';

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
    EmploymentTools,
    RemoveEmployeeTool,
    SavedPeople,
  ],
  exports: [Announcer],
})
export class PeopleModule {}
