import { eventsMigrations, EventsModule } from '@atrium/events';
import { type AppDefinition, runApp } from '@atrium/service';
import type { Type } from '@nestjs/common';
import { kitMigrations, McpModule } from './modules.js';

export interface DepartmentDefinition extends Omit<AppDefinition, 'modules'> {
  modules: Type[];
}

/** Runs Nest modules as a department server: MCP at `/mcp`, events, health checks and migrations. */
export function runDepartment(department: DepartmentDefinition): void {
  runApp({
    ...department,
    modules: () => [EventsModule, McpModule, ...department.modules],
    migrations: [kitMigrations, eventsMigrations, ...department.migrations],
  });
}
