import { ToolsModule } from '@atrium/mcp-kit';
import { Module } from '@nestjs/common';
import { ServersModule } from '../../servers/servers.module.js';
import { AuditSources } from './audit-sources.js';
import { listAudit } from './list-audit.tool.js';

/** Merges the audit rows of every app into one log. */
@Module({
  imports: [ServersModule, ToolsModule],
  providers: [AuditSources, listAudit],
})
export class AuditModule {}
