import { Module } from '@nestjs/common';
import { AnnouncementCorrections } from './announcements/corrections.tools.js';
import { Delivery } from './announcements/delivery.js';
import { ReceivedAnnouncements } from './announcements/received.tools.js';
import { SendAnnouncement } from './announcements/send-announcement.tool.js';
import { SentAnnouncements } from './announcements/sent.tools.js';
import { DemoIntranet } from './demo/demo-intranet.js';
import { DocumentTools } from './handbook/document.tools.js';
import { HandbookImporter } from './handbook/handbook.importer.js';
import { SearchHandbook } from './handbook/search-handbook.tool.js';
import { HandbookSearch } from './handbook/search/handbook-search.js';
import { Shortlist } from './handbook/search/shortlist.js';
import { HostEncoder } from './handbook/vectors/host-encoder.js';
import { Indexer } from './handbook/vectors/indexer.js';
import { ProgressController } from './handbook/vectors/progress.controller.js';
import { ProjectAnnouncer } from './projects/announcer.js';
import { GetProject } from './projects/get-project.tool.js';
import { ListProjects } from './projects/list-projects.tool.js';
import { MilestoneTools } from './projects/milestone.tools.js';
import { PostUpdate } from './projects/post-update.tool.js';
import { ProjectTools } from './projects/project.tools.js';
import { ProjectImporter } from './projects/projects.importer.js';
import { AskHr } from './questions/ask-hr.tool.js';
import { ListOwnRequests } from './questions/list-own-requests.tool.js';
import { QuestionTools } from './questions/question.tools.js';
import { IntranetHoldings } from './intranet-holdings.js';

const PROJECTS = [
  GetProject,
  ListProjects,
  PostUpdate,
  ProjectTools,
  MilestoneTools,
  ProjectImporter,
  ProjectAnnouncer,
];
const ANNOUNCEMENTS = [
  Delivery,
  SendAnnouncement,
  ReceivedAnnouncements,
  SentAnnouncements,
  AnnouncementCorrections,
];
const HANDBOOK = [
  SearchHandbook,
  DocumentTools,
  HandbookImporter,
  HandbookSearch,
  Shortlist,
  HostEncoder,
  Indexer,
];
const QUESTIONS = [AskHr, QuestionTools, ListOwnRequests];

@Module({
  controllers: [ProgressController],
  providers: [IntranetHoldings, ...PROJECTS, ...ANNOUNCEMENTS, ...HANDBOOK, ...QUESTIONS, DemoIntranet],
})
export class IntranetModule {}
