import { Module } from '@nestjs/common';
import { AnnouncementsModule } from './announcements/announcements.module.js';
import { ConcernsModule } from './concerns/concerns.module.js';
import { DutiesModule } from './duties.js';
import { DemoIntranet } from './demo/demo-intranet.js';
import { HandbookModule } from './handbook/handbook.module.js';
import { IntranetPersonalData } from './personal-data.js';
import { ProjectsModule } from './projects/projects.module.js';
import { QuestionsModule } from './questions/questions.module.js';

@Module({
  imports: [AnnouncementsModule, ConcernsModule, DutiesModule, HandbookModule, ProjectsModule, QuestionsModule],
  providers: [DemoIntranet, IntranetPersonalData],
})
export class IntranetModule {}
