import type { MigrationSet } from '@atrium/database';
import { Global, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AuditTrail } from './audit/audit-trail.js';
import { AuditController } from './audit/audit.controller.js';
import { ToolRunner } from './calls/tool-runner.js';
import { FilesController } from './files/files.controller.js';
import { Files } from './files/files.js';
import { ImportRunner } from './imports/import-runner.js';
import { ImportsController } from './imports/imports.controller.js';
import { ImportKinds } from './imports/kinds.js';
import { Notifier } from './notifier.js';
import { Table } from './table/table.js';
import { McpDocuments } from './transport/mcp-documents.js';
import { McpEndpoint } from './transport/mcp-endpoint.js';
import { McpTools } from './transport/mcp-tools.js';
import { McpController } from './transport/mcp.controller.js';

export const kitMigrations: MigrationSet = {
  schema: 'kit',
  folder: new URL('../migrations/', import.meta.url),
};

/** The app's decorated methods, callable in process. */
@Module({
  imports: [DiscoveryModule],
  providers: [AuditTrail, Table, ToolRunner, McpTools, McpDocuments],
  exports: [AuditTrail, Table, McpTools, McpDocuments],
})
export class ToolsModule {}

/** The same, served at `/mcp`, with what every department has beside its tools. */
@Global()
@Module({
  imports: [ToolsModule, DiscoveryModule],
  controllers: [AuditController, McpController, FilesController, ImportsController],
  providers: [McpEndpoint, Files, ImportKinds, ImportRunner, Notifier],
  exports: [Files, Notifier],
})
export class McpModule {}
