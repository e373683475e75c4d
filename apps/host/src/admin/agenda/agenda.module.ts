import { Module } from '@nestjs/common';
import { ServersModule } from '../../servers/servers.module.js';
import { ApprovalsModule } from '../approvals/approvals.module.js';
import { AgendaSources } from './agenda-sources.js';
import { listAgenda } from './list-agenda.tool.js';

/** Answers "what needs me today?" from all departments. */
@Module({ imports: [ApprovalsModule, ServersModule], providers: [AgendaSources, listAgenda] })
export class AgendaModule {}
