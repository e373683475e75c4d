import { Module } from '@nestjs/common';
import { Delivery } from './announcements/delivery.js';
import { SendAnnouncement } from './announcements/send-announcement.tool.js';
import { DemoIntranet } from './demo/demo-intranet.js';
import { SearchHandbook } from './handbook/search-handbook.tool.js';
import { GetProject } from './projects/get-project.tool.js';
import { ListProjects } from './projects/list-projects.tool.js';
import { PostUpdate } from './projects/post-update.tool.js';
import { AskHr } from './questions/ask-hr.tool.js';

const PROJECTS = [GetProject, ListProjects, PostUpdate];
const ANNOUNCEMENTS = [Delivery, SendAnnouncement];
const HANDBOOK = [SearchHandbook];
const QUESTIONS = [AskHr];

@Module({ providers: [...PROJECTS, ...ANNOUNCEMENTS, ...HANDBOOK, ...QUESTIONS, DemoIntranet] })
export class IntranetModule {}
